// Holds an input to the exact format, limits and promises. Exit code 42 accepts it and 43 rejects it.
#include <cstdio>
#include <cstdlib>
#include <set>
#include <string>
#include <utility>
#include <vector>

using std::string;
using std::vector;
using Cell = std::pair<long long, long long>;

struct Bounds {
    long long least, most;
};

// Reads standard input byte by byte, and skips nothing.
class Reader {
    std::string text;
    size_t at = 0;

public:
    Reader() {
        for (int byte; (byte = getchar()) != EOF;) text += static_cast<char>(byte);
    }

    void require(bool holds, const char *complaint, const char *subject = "") const {
        if (holds) return;
        int line = 1;
        for (size_t before = 0; before < at; before++) line += text[before] == '\n';
        fprintf(stderr, "line %d: %s%s\n", line, complaint, subject);
        exit(43);
    }

    bool take(const std::string &word) {
        bool found = text.compare(at, word.size(), word) == 0;
        if (found) at += word.size();
        return found;
    }

    void expect(const char *word) { require(take(word), "expected ", word); }
    // A value that does not start its line has one space before it.
    void space() { require(at == 0 || text[at - 1] == '\n' || take(" "), "expected a space"); }
    // The last line may lack its line feed.
    void line_end() { require(take("\n") || at == text.size(), "expected a line feed"); }
    void end() const { require(at == text.size(), "expected the end of the input"); }

    char one_of(const char *letters) {
        bool found = at < text.size() && std::string(letters).find(text[at]) != std::string::npos;
        require(found, "expected one of ", letters);
        return text[at++];
    }

    long long number(Bounds bounds, const char *what) {
        bool negative = bounds.least < 0 && take("-");
        size_t start = at;
        long long value = 0, most = negative ? -bounds.least : bounds.most;
        while (at < text.size() && '0' <= text[at] && text[at] <= '9') {
            require(value <= most / 10, "too large: ", what);
            value = value * 10 + (text[at++] - '0');
            require(value <= most, "too large: ", what);
        }
        require(at > start, "expected ", what);
        require(text[start] != '0' || (at == start + 1 && !negative), "a leading zero in ", what);
        if (negative) value = -value;
        require(bounds.least <= value && value <= bounds.most, "out of range: ", what);
        return value;
    }

    int spaced(Bounds bounds, const char *what) {
        space();
        return number(bounds, what);
    }

    vector<int> numbers(int count, Bounds bounds, const char *what) {
        vector<int> values;
        while (count-- > 0) values.push_back(spaced(bounds, what));
        return values;
    }

    string word(int length, const char *letters) {
        space();
        string word;
        while (length-- > 0) word += one_of(letters);
        return word;
    }
};

void check(Reader &in);

int main() {
    Reader in;
    check(in);
    in.end();
    return 42;
}
