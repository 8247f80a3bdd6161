for (int at = 0; at < 66; at++) {
    in.require(field[at / 6][at % 6] == '.' || field[at / 6 + 1][at % 6] != '.', "a piece floats");
}
