/* A build tool. `embed TABLE FILE...` prints C that defines TABLE, as embedded.h declares it. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool print_bytes(const char *path, int number)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    printf("static const unsigned char file_%d[] = {\n", number);
    for (int byte; (byte = getc(file)) != EOF;)
        printf(byte == '\n' ? "%d,\n" : "%d,", byte);
    printf("0};\n");
    bool complete = !ferror(file);
    return fclose(file) == 0 && complete;
}

int main(int argc, char **argv)
{
    if (argc < 2)
        return EXIT_FAILURE;
    printf("#include \"server/embedded.h\"\n");
    for (int i = 2; i < argc; i++) {
        if (!print_bytes(argv[i], i)) {
            perror(argv[i]);
            return EXIT_FAILURE;
        }
    }
    printf("const struct embedded_file %s[] = {\n", argv[1]);
    for (int i = 2; i < argc; i++) {
        const char *slash = strrchr(argv[i], '/');
        printf("{\"%s\", file_%d, sizeof file_%d - 1},\n", slash ? slash + 1 : argv[i], i, i);
    }
    printf("{0}};\n");
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
