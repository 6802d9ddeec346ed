#pragma once

/* The CPUs that this process may use, by affinity and cgroup quota. At least 1. */
int usable_cpus(void);

/*
 * The tightest quota, in CPUs rounded up, on the process's cgroup or one above it; 0 for none.
 * `membership` is a file like /proc/self/cgroup, and `mount` a folder like /sys/fs/cgroup.
 */
int cgroup_cpus(const char *membership, const char *mount);
