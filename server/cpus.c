#include "server/cpus.h"

#include "handlers/text.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define PATH_SIZE 1024

/* A file that is missing or unreadable reads as empty: it sets no quota. */
static void read_small_file(const char *path, char *content, size_t size)
{
    content[0] = '\0';
    FILE *file = fopen(path, "re");
    if (!file)
        return;
    content[fread(content, 1, size - 1, file)] = '\0';
    (void)fclose(file);
}

/* The file's first or second number; 0 where there is none, as for "max". */
static long long read_number(const char *mount, struct text group, const char *name, bool second)
{
    char path[PATH_SIZE];
    int length =
        snprintf(path, sizeof path, "%s%.*s/%s", mount, (int)group.length, group.data, name);
    if (length < 0 || length >= PATH_SIZE)
        return 0;
    char content[64];
    read_small_file(path, content, sizeof content);
    return strtoll(content + (second ? strcspn(content, " ") : 0), NULL, 10);
}

static int quota_of(const char *mount, struct text group, bool version_2)
{
    long long quota = read_number(mount, group, version_2 ? "cpu.max" : "cpu.cfs_quota_us", false);
    long long period =
        read_number(mount, group, version_2 ? "cpu.max" : "cpu.cfs_period_us", version_2);
    if (quota <= 0 || period <= 0 || quota / period >= INT_MAX)
        return 0;
    return (int)((quota - 1) / period + 1);
}

static int tighter(int first, int second)
{
    return first == 0 || (second > 0 && second < first) ? second : first;
}

/* Up to the mount itself, which in a container is the container's own group. */
static int quota_up_from(const char *mount, struct text group, bool version_2)
{
    int cpus = quota_of(mount, group, version_2);
    while (group.length > 0) {
        if (group.data[--group.length] == '/')
            cpus = tighter(cpus, quota_of(mount, group, version_2));
    }
    return cpus;
}

static bool lists_cpu(struct text controllers)
{
    for (struct text name; text_split(&controllers, ',', &name);) {
        if (text_is_name(name, "cpu"))
            return true;
    }
    return false;
}

int cgroup_cpus(const char *membership, const char *mount)
{
    char content[4096];
    char version_1_mount[PATH_SIZE];
    read_small_file(membership, content, sizeof content);
    if (snprintf(version_1_mount, sizeof version_1_mount, "%s/cpu", mount) < 0)
        return 0;
    int cpus = 0;
    struct text lines = text_of(content);
    for (struct text line, id, controllers; text_split(&lines, '\n', &line);) {
        if (!text_split(&line, ':', &id) || !text_split(&line, ':', &controllers) || !line.data)
            continue;
        if (controllers.length == 0)
            cpus = tighter(cpus, quota_up_from(mount, line, true));
        else if (lists_cpu(controllers))
            cpus = tighter(cpus, quota_up_from(version_1_mount, line, false));
    }
    return cpus;
}

int usable_cpus(void)
{
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    int cpus = online > 0 ? (int)online : 1;
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cpus = CPU_COUNT(&allowed);
#endif
    return tighter(cpus, cgroup_cpus("/proc/self/cgroup", "/sys/fs/cgroup"));
}
