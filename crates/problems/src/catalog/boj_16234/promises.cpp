for (int days = 0;; days++) {
    vector<bool> seen(n * n);
    bool moved = false;
    for (int first = 0; first < n * n; first++) {
        vector<int> group(!seen[first], first);
        int total = 0;
        seen[first] = true;
        for (size_t next = 0; next < group.size(); next++) {
            int at = group[next], own = people[at / n][at % n];
            total += own;
            for (int other : {at - n, at + n, at % n ? at - 1 : -1, (at + 1) % n ? at + 1 : -1}) {
                if (other < 0 || other >= n * n || seen[other]) continue;
                int difference = abs(own - people[other / n][other % n]);
                if (l <= difference && difference <= r) seen[other] = true, group.push_back(other);
            }
        }
        for (int at : group) people[at / n][at % n] = total / group.size();
        moved |= group.size() > 1;
    }
    if (!moved) break;
    in.require(days < 2000, "the answer is more than 2000");
}
