// Calls a solution in LeetCode's form.
#include "prelude.hpp"
#ifdef WALLBREAK_SANITIZED
// No header that the prelude lacks: a solution may have its own `open` or `wait`.
#include <unistd.h>
extern "C" pid_t waitpid(pid_t, int *, int);
#endif

#define main own_main
#include "wallbreak_main.cpp"
#undef main
#undef int

static void wallbreak_answer_all(FILE *input) {
    std::ostringstream answers;
    int numbers[WALLBREAK_COUNT];
    while (fscanf(input, "%d", numbers) == 1) {
        for (int at = 1; at < WALLBREAK_COUNT; at++) fscanf(input, "%d", numbers + at);
        std::vector<std::string> lines;
        std::vector<std::vector<int>> digits;
        std::vector<char> word(4 * numbers[1] + 1);
        for (int row = 0; row < numbers[0]; row++) {
            fscanf(input, "%s", word.data());
            lines.emplace_back(word.data());
            digits.emplace_back(lines.back().begin(), lines.back().end());
            for (int &digit : digits.back()) digit -= '0';
        }
        answers << WALLBREAK_OWNER WALLBREAK_FUNCTION(WALLBREAK_ARGUMENTS) << " ";
    }
    fflush(stdout);
    std::cout << "\n" << answers.str() << std::endl;
}

#ifdef WALLBREAK_SANITIZED
// Leaks are no fault there, and freed memory should not fill the limit here.
extern "C" const char *__asan_default_options() {
    return "detect_leaks=0:quarantine_size_mb=16:malloc_context_size=0";
}

// AddressSanitizer is slow to start, so the program is its own worker. See run/worker.rs.
static void wallbreak_serve(int answers) {
    for (char request; ::read(0, &request, 1) == 1; ::write(answers, "\x06", 1)) {
        FILE *output = fopen("wallbreak.out", "a");
        dup2(fileno(output), 1);
        fclose(output);
        FILE *input = fopen("wallbreak.in", "r");
        wallbreak_answer_all(input);
        fclose(input);
    }
}

// It is slower still to write a report, and nobody reads that of a worker.
static bool wallbreak_is_worker;
extern "C" void __asan_on_error() {
    if (wallbreak_is_worker) _exit(1);
}

// A child does the work, and another takes its place after each crash.
static int wallbreak_work() {
    wallbreak_is_worker = true;
    int answers = dup(1), status = 0;
    while (fork() != 0) {
        if (waitpid(-1, &status, 0) < 0 || status == 0) return 0;
        ::write(answers, "\x15", 1);
    }
    wallbreak_serve(answers);
    return 0;
}
#endif

int main(int count, char **) {
#ifdef WALLBREAK_SANITIZED
    if (count > 1) return wallbreak_work();
#endif
    wallbreak_answer_all(stdin);
}
