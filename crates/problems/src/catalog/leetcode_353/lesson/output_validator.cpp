// Compares a list of answers with the judge's, whatever the spacing between its parts.
// Usage: validator input answer feedback_dir < output. Exit code 42 accepts it and 43 rejects it.
#include <cctype>
#include <cstdio>
#include <string>

bool is_punctuation(int byte) { return byte == '[' || byte == ',' || byte == ']'; }

// The next bracket, comma or word, or nothing at the end. A space ends a word: `1 0` is not `10`.
std::string token(FILE *file) {
    int byte = getc(file);
    while (isspace(byte)) byte = getc(file);
    if (is_punctuation(byte)) return std::string(1, static_cast<char>(byte));
    std::string word;
    // No right word comes near this length, so the rest of a flood need not be kept.
    for (; byte != EOF && !isspace(byte) && !is_punctuation(byte) && word.size() < 32; byte = getc(file)) {
        word += isprint(byte) ? static_cast<char>(byte) : '?';
    }
    ungetc(byte, file);
    return word;
}

int main(int count, char **arguments) {
    FILE *answer = count >= 4 ? fopen(arguments[2], "r") : nullptr;
    if (!answer) {
        fputs("usage: validator input answer feedback_dir < output\n", stderr);
        return 1;
    }
    for (int move = 0;;) {
        std::string expected = token(answer), found = token(stdin);
        if (expected != found) {
            std::string path = std::string(arguments[3]) + "/judgemessage.txt";
            if (FILE *message = fopen(path.c_str(), "w")) {
                fprintf(message, "move %d: expected '%s', found '%s'\n", move, expected.c_str(), found.c_str());
                fclose(message);
            }
            return 43;
        }
        if (expected.empty()) return 42;
        move += expected == ",";
    }
}
