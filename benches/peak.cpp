// Runs a command, then prints the most memory that it held, in KiB.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>

int main(int, char** argv) {
    if (fork() == 0) return execv(argv[1], argv + 1);
    rusage usage{};
    wait3(nullptr, 0, &usage);
    std::printf("%ld\n", usage.ru_maxrss);
}
