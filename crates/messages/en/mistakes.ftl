### The known mistakes.
