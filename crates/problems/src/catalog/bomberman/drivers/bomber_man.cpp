// Calls HackerRank's bomberMan function.
int main() {
    std::ifstream words("gridtick.words");
    std::ofstream out("gridtick.answer");
    int height, width, seconds;
    words >> height >> width >> seconds;
    std::vector<std::string> grid(height);
    for (auto &row : grid) words >> row;
    for (const auto &row : ::GRIDTICK_ENTRY(seconds, grid)) out << row << '\n';
}
