void check(Reader &in) {
    long long rows = in.number(SIDE, "the number of rows");
    in.space();
    long long cols = in.number(SIDE, "the number of columns");
    in.space();
    in.number(SECONDS, "the number of seconds");
    in.line_end();
    while (rows--) {
        for (long long col = 0; col < cols; col++) in.one_of(".O");
        in.line_end();
    }
}
