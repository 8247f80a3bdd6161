std::set<Cell> taken{{1, 1}};
for (int i = 0; i < k; i++) in.require(taken.insert({row[i], col[i]}).second, "an apple is repeated, or on the start cell");
for (int i = 1; i < l; i++) in.require(second[i - 1] < second[i], "the seconds do not rise");
