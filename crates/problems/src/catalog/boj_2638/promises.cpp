for (int i = 0; i < n; i++) in.require(!sheet[i][0] && !sheet[i][m - 1], "there is cheese on the border");
for (int i = 0; i < m; i++) in.require(!sheet[0][i] && !sheet[n - 1][i], "there is cheese on the border");
