// Logs what goes into a program's queues and what comes out, and the tests that it makes. See
// follow/log.rs and follow/decision.rs.
//
// It includes no container, since a program may have a global named `map` or `queue`. It keeps to
// C++14, which is all that the MinGW on many laptops knows.
#include <cstdio>
#include <type_traits>
#include <utility>

namespace wallbreak {

constexpr int MOST_EVENTS = 200000;
constexpr int MOST_TESTS = 20000;
constexpr int MOST_ITEMS = 6;

// Writes the fields of an entry. Each struct of the program is given a `wallbreak_show` for that.
class Fields {
public:
    Fields(std::FILE *file, int depth) : file(file), depth(depth) {}

    template <class T> void add(const char *name, const T &value) {
        if (count++ >= MOST_ITEMS) return;
        std::fprintf(file, "%s%s%s", count > 1 ? ", " : "", name, *name ? "=" : "");
        add_value(value, Is<std::is_arithmetic<T>::value || std::is_enum<T>::value>(), std::is_pointer<T>());
    }

private:
    template <bool TRUTH> using Is = std::integral_constant<bool, TRUTH>;

    std::FILE *file;
    int depth;
    int count = 0;

    // The two last parameters say whether the value is a number, and whether it is a pointer.
    void add_value(bool value, Is<true>, Is<false>) { std::fputs(value ? "true" : "false", file); }
    template <class T> void add_value(const T &number, Is<true>, Is<false>) {
        std::fprintf(file, "%lld", static_cast<long long>(number));
    }
    template <class T> void add_value(const T &pointer, Is<false>, Is<true>) {
        // Only the entry itself is sure to point somewhere.
        if (depth == 0 && pointer) Fields(file, depth).add("", *pointer);
    }
    template <class T> void add_value(const T &value, Is<false>, Is<false>) {
        if (depth > 2) {
            std::fputs("...", file);
        } else {
            std::fputc('{', file);
            Fields(file, depth + 1).add_parts(value, 0);
            std::fputc('}', file);
        }
    }

    // Of those that fit a type, the one whose last parameter is nearest to an int is taken.
    template <class T> auto add_parts(const T &value, int) -> decltype(value.wallbreak_show(*this)) {
        value.wallbreak_show(*this);
    }
    template <class T> auto add_parts(const T &value, int) -> decltype(void(std::tuple_size<T>::value)) {
        add_elements(value, std::make_index_sequence<std::tuple_size<T>::value>());
    }
    template <class T> auto add_parts(const T &items, long) -> decltype(void(items.begin())) {
        for (auto item = items.begin(); item != items.end() && count < MOST_ITEMS; ++item) add("", *item);
    }
    template <class T, std::size_t SIZE> void add_parts(const T (&items)[SIZE], long) {
        for (std::size_t at = 0; at < SIZE && count < MOST_ITEMS; at++) add("", items[at]);
    }
    template <class T> void add_parts(const T &, ...) {}

    template <class T, std::size_t... AT> void add_elements(const T &tuple, std::index_sequence<AT...>) {
        using std::get;
        int in_order[] = {0, (add("", get<AT>(tuple)), 0)...};
        (void)in_order;
    }
};

static int events = 0;

inline std::FILE *log_file() {
    static std::FILE *file = std::fopen("wallbreak.log", "w");
    return file;
}

template <class T> void note(char kind, const void *container, int line, const T &entry) {
    std::FILE *file = log_file();
    if (!file || events > MOST_EVENTS) return;
    if (++events > MOST_EVENTS) {
        std::fputc('!', file);
    } else {
        std::fprintf(file, "%c %llu %d ", kind, (unsigned long long)container, line);
        Fields(file, 0).add("", entry);
    }
    std::fputc('\n', file);
    std::fflush(file);
}

inline void show(std::FILE *file, char letter) {
    std::fprintf(file, letter > ' ' && letter <= '~' ? "\t'%c'" : "\t%d", letter);
}
// The two last parameters say whether it is a number, and whether it stands for a bit of a `vector<bool>`.
template <class T> void show(std::FILE *file, const T &number, std::true_type, std::false_type) {
    Fields(file, 0).add("", number);
}
template <class T> void show(std::FILE *file, const T &bit, std::false_type, std::true_type) {
    Fields(file, 0).add("", static_cast<bool>(bit));
}
template <class T> void show(std::FILE *, const T &, std::false_type, std::false_type) {}
template <class T> void show(std::FILE *file, const T &value) {
    constexpr bool IS_BIT = std::is_class<T>::value && std::is_convertible<const T &, bool>::value;
    std::fputc('\t', file);
    show(file, value, std::is_arithmetic<T>(), std::integral_constant<bool, IS_BIT>());
}

// The tests with numbers from `first` to `last` come out as `outcome`.
struct Flip {
    int first = -1, last = -1, outcome = 0;

    Flip() {
        std::FILE *file = std::fopen("wallbreak.flip", "r");
        if (file) std::fscanf(file, "%d %d %d", &first, &last, &outcome);
    }
};

static int tests = 0;

inline const Flip &flip() {
    static Flip asked;
    return asked;
}

inline std::FILE *test_file() {
    static std::FILE *file = std::fopen("wallbreak.tests", "w");
    return file;
}

// Stands for each part of a condition.
template <class... Values> bool test(const char *label, bool outcome, const Values &...values) {
    if (tests >= MOST_TESTS) return outcome;
    int number = tests++;
    if (flip().first >= 0) return flip().first <= number && number <= flip().last ? flip().outcome : outcome;
    std::FILE *file = test_file();
    if (!file) return outcome;
    std::fprintf(file, "%d %d %s", events, outcome, label);
    int in_order[] = {0, (show(file, values), 0)...};
    (void)in_order;
    std::fputc('\n', file);
    std::fflush(file);
    return outcome;
}

// `Followed<queue, T>` stands for `queue<T>`. A method that the container lacks is never compiled.
template <template <class...> class Container, class... Parameters>
class Followed : public Container<Parameters...> {
    using Base = Container<Parameters...>;
    using Entry = typename Base::value_type;

public:
    using Base::Base;

    void push(const Entry &entry, int line = __builtin_LINE()) { Base::push(added(entry, line)); }
    void push_back(const Entry &entry, int line = __builtin_LINE()) { Base::push_back(added(entry, line)); }
    void push_front(const Entry &entry, int line = __builtin_LINE()) { Base::push_front(added(entry, line)); }

    // No parameter can follow a pack, so these do not know their line.
    template <class... Parts> void emplace(Parts &&...parts) { push(Entry(parts...), 0); }
    template <class... Parts> void emplace_back(Parts &&...parts) { push_back(Entry(parts...), 0); }
    template <class... Parts> void emplace_front(Parts &&...parts) { push_front(Entry(parts...), 0); }

    // A program may try all the moves of an entry before it pops it.
    decltype(auto) front(int line = __builtin_LINE()) { return seen(Base::front(), line); }
    decltype(auto) front() const { return Base::front(); }
    decltype(auto) top(int line = __builtin_LINE()) { return seen(Base::top(), line); }
    decltype(auto) top() const { return Base::top(); }

    void pop(int line = __builtin_LINE()) {
        taken(next_of(static_cast<Base &>(*this), 0), line);
        Base::pop();
    }
    void pop_front(int line = __builtin_LINE()) {
        taken(Base::front(), line);
        Base::pop_front();
    }
    void pop_back(int line = __builtin_LINE()) {
        taken(Base::back(), line);
        Base::pop_back();
    }

private:
    bool is_next_seen = false;

    template <class Stack> static auto next_of(Stack &stack, int) -> decltype(stack.top()) { return stack.top(); }
    template <class Queue> static const Entry &next_of(Queue &queue, long) { return queue.front(); }

    const Entry &added(const Entry &entry, int line) {
        note('+', this, line, entry);
        return entry;
    }
    template <class Next> Next &seen(Next &entry, int line) {
        if (!is_next_seen) note('?', this, line, entry);
        is_next_seen = true;
        return entry;
    }
    void taken(const Entry &entry, int line) {
        note('-', this, line, entry);
        is_next_seen = false;
    }
};

}  // namespace wallbreak
