std::set<Cell> taken;
for (int i = 0; i < m; i++) in.require(taken.insert({r[i], c[i]}).second, "two fireballs start in one cell");
