/* A build tool. `yaml_to_json FILE` prints a YAML document as one line of JSON. */
#include <regex.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

/*
 * The plain scalars that are no strings, as JSON spells them. YAML has other spellings, such as ~
 * and 0x10: a test fails if the description comes to use one.
 */
static const char literal_pattern[] =
    "^(null|true|false|-?(0|[1-9][0-9]*)(\\.[0-9]+)?([eE][-+]?[0-9]+)?)$";

struct converter {
    yaml_document_t document;
    regex_t literal;
};

static void print_string(const yaml_node_t *scalar)
{
    putchar('"');
    for (size_t i = 0; i < scalar->data.scalar.length; i++) {
        unsigned char byte = scalar->data.scalar.value[i];
        if (byte == '\n')
            printf("\\n");
        else if (byte < ' ')
            printf("\\u%04x", byte);
        else
            printf("%s%c", byte == '"' || byte == '\\' ? "\\" : "", byte);
    }
    putchar('"');
}

static void print_scalar(const struct converter *converter, const yaml_node_t *scalar)
{
    const char *text = (const char *)scalar->data.scalar.value;
    if (scalar->data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
        regexec(&converter->literal, text, 0, NULL, 0) == 0)
        printf("%s", text);
    else
        print_string(scalar);
}

static bool print_node(struct converter *converter, int index);

static bool print_sequence(struct converter *converter, const yaml_node_t *sequence)
{
    const yaml_node_item_t *first = sequence->data.sequence.items.start;
    putchar('[');
    for (const yaml_node_item_t *item = first; item < sequence->data.sequence.items.top; item++) {
        if (item > first)
            putchar(',');
        if (!print_node(converter, *item))
            return false;
    }
    putchar(']');
    return true;
}

static bool print_mapping(struct converter *converter, const yaml_node_t *mapping)
{
    const yaml_node_pair_t *first = mapping->data.mapping.pairs.start;
    putchar('{');
    for (const yaml_node_pair_t *pair = first; pair < mapping->data.mapping.pairs.top; pair++) {
        const yaml_node_t *key = yaml_document_get_node(&converter->document, pair->key);
        if (!key || key->type != YAML_SCALAR_NODE)
            return false;
        if (pair > first)
            putchar(',');
        print_string(key);
        putchar(':');
        if (!print_node(converter, pair->value))
            return false;
    }
    putchar('}');
    return true;
}

/* False for what JSON cannot hold. */
static bool print_node(struct converter *converter, int index)
{
    const yaml_node_t *node = yaml_document_get_node(&converter->document, index);
    if (!node)
        return false;
    if (node->type == YAML_SEQUENCE_NODE)
        return print_sequence(converter, node);
    if (node->type == YAML_MAPPING_NODE)
        return print_mapping(converter, node);
    print_scalar(converter, node);
    return true;
}

static bool load(const char *path, yaml_document_t *document)
{
    yaml_parser_t parser;
    FILE *file = fopen(path, "rb");
    if (!file || !yaml_parser_initialize(&parser)) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    yaml_parser_set_input_file(&parser, file);
    bool loaded = yaml_parser_load(&parser, document);
    if (!loaded)
        (void)fprintf(stderr, "%s:%zu: %s\n", path, parser.problem_mark.line + 1,
                      parser.problem ? parser.problem : "out of memory");
    yaml_parser_delete(&parser);
    return fclose(file) == 0 && loaded;
}

int main(int argc, char **argv)
{
    struct converter converter;
    if (argc != 2 || !load(argv[1], &converter.document) ||
        regcomp(&converter.literal, literal_pattern, REG_EXTENDED | REG_NOSUB) != 0)
        return EXIT_FAILURE;
    bool converted = print_node(&converter, 1); /* the root is the first node */
    if (!converted)
        (void)fprintf(stderr, "%s is empty, or has a key that is no string\n", argv[1]);
    putchar('\n');
    regfree(&converter.literal);
    yaml_document_delete(&converter.document);
    return converted && fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
