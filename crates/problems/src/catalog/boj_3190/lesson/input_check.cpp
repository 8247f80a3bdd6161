void check(Reader &in) {
    long long side = in.number(SIDE, "the side");
    in.line_end();
    long long apples = in.number(APPLES, "the number of apples");
    in.line_end();
    std::set<Cell> taken{{1, 1}};
    while (apples--) {
        long long row = in.number({1, side}, "an apple's row");
        in.space();
        long long col = in.number({1, side}, "an apple's column");
        in.require(taken.insert({row, col}).second, "an apple is repeated, or on the start cell");
        in.line_end();
    }
    long long turns = in.number(TURNS, "the number of turns");
    in.line_end();
    for (Bounds allowed = SECOND; turns--;) {
        allowed.least = in.number(allowed, "a turn's second") + 1;
        in.space();
        in.one_of("LD");
        in.line_end();
    }
}
