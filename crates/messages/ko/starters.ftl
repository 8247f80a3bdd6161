### The starters' comments. In a starter, `{starter-NAME}` stands for the message of that id.
### Each is one line that ends in an ASCII character: a compiler that takes the file for a two-byte
### encoding could otherwise swallow the line end. Names from the code are not translated.

starter-statement = 문제 보기: gridtick describe { $problem }
starter-todo = TODO: 답을 출력하세요.
