void check(Reader &in) {
    in.number(RADIUS, "the board's reach");
    in.line_end();
    long long turns = in.number(TURNS, "the number of turns");
    in.line_end();
    while (turns--) {
        in.number(WAIT, "a turn's time");
        in.space();
        in.one_of("LR");
        in.line_end();
    }
}
