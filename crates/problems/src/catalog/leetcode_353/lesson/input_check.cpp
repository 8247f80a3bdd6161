std::vector<Cell> read_food(Reader &in, long long width, long long height) {
    std::vector<Cell> food;
    in.expect("[");
    do {
        in.expect("[");
        long long row = in.number({0, height - 1}, "a food's row");
        in.expect(",");
        food.push_back({row, in.number({0, width - 1}, "a food's column")});
        in.expect("]");
    } while (in.take(","));
    in.expect("]");
    long long count = food.size();
    in.require(FOODS.least <= count && count <= FOODS.most, "too much or too little food");
    return food;
}

// Two of the promises can only be checked by playing.
void play(Reader &in, long long moves, long long width, long long height, const std::vector<Cell> &food) {
    std::vector<Cell> path{{0, 0}};
    std::set<Cell> covered{{0, 0}};
    size_t eaten = 0, tail = 0;
    bool alive = true;
    in.require(!covered.count(food[0]), "food appears on the snake");
    while (moves--) {
        in.require(alive, "a move follows the end of the game");
        in.expect(",[\"");
        char letter = in.one_of("UDLR");
        in.expect("\"]");
        Cell head = path.back();
        head.first += (letter == 'D') - (letter == 'U');
        head.second += (letter == 'R') - (letter == 'L');
        bool eats = eaten < food.size() && head == food[eaten];
        if (!eats) covered.erase(path[tail++]);
        path.push_back(head);
        alive = 0 <= head.first && head.first < height && 0 <= head.second && head.second < width &&
                covered.insert(head).second;
        if (eats && ++eaten < food.size()) in.require(!covered.count(food[eaten]), "food appears on the snake");
    }
}

void check(Reader &in) {
    in.expect("[\"SnakeGame\"");
    long long moves = 0;
    while (in.take(",\"move\"")) moves++;
    in.require(MOVES.least <= moves && moves <= MOVES.most, "too many or too few moves");
    in.expect("]");
    in.line_end();
    in.expect("[[");
    long long width = in.number(SIDE, "the width");
    in.expect(",");
    long long height = in.number(SIDE, "the height");
    in.expect(",");
    std::vector<Cell> food = read_food(in, width, height);
    in.expect("]");
    play(in, moves, width, height, food);
    in.expect("]");
    in.line_end();
}
