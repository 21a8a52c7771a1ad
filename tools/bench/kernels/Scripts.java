/** An interpreter for a role-playing game's event scripts: a large switch, and a stack behind small methods. */
public class Scripts implements Kernel {
    private static final byte PUSH = 0, LOAD = 1, STORE = 2, ADD = 3, MULTIPLY = 4, REMAINDER = 5, LESS = 6, JUMP = 7,
        JUMP_UNLESS = 8, SET_FLAG = 9, TEST_FLAG = 10, END = 11;

    /** For each of 100 turns, it either adds to a variable or sets a flag. */
    private static final byte[] EVENT = {
        PUSH, 0, STORE, 0,
        LOAD, 0, PUSH, 100, LESS, JUMP_UNLESS, 49,
        LOAD, 0, PUSH, 7, MULTIPLY, TEST_FLAG, JUMP_UNLESS, 31,
        LOAD, 1, LOAD, 0, ADD, PUSH, 113, REMAINDER, STORE, 1, JUMP, 40,
        LOAD, 1, LOAD, 0, MULTIPLY, PUSH, 127, REMAINDER, SET_FLAG,
        LOAD, 0, PUSH, 1, ADD, STORE, 0, JUMP, 4,
        END,
    };

    private final int[] stack = new int[16], variables = new int[8];
    private final boolean[] flags = new boolean[128];
    private byte[] script;
    private int position, depth;

    public int run() {
        int sum = 0;
        for (int event = 0; event < 800; event++) {
            for (int i = 0; i < flags.length; i++) flags[i] = (i + event) % 3 == 0;
            variables[1] = event;
            execute(EVENT);
            sum = sum * 31 + variables[1];
        }
        return sum;
    }

    private void execute(byte[] event) {
        script = event;
        position = 0;
        for (;;) {
            switch (next()) {
                case PUSH: push(next()); break;
                case LOAD: push(variables[next()]); break;
                case STORE: variables[next()] = pop(); break;
                case ADD: push(pop() + pop()); break;
                case MULTIPLY: push(pop() * pop()); break;
                case REMAINDER: {
                    int divisor = pop();
                    push(pop() % divisor);
                    break;
                }
                case LESS: push(pop() > pop() ? 1 : 0); break;
                case JUMP: position = next(); break;
                case JUMP_UNLESS: {
                    int target = next();
                    if (pop() == 0) position = target;
                    break;
                }
                case SET_FLAG: flags[pop() & 127] = true; break;
                case TEST_FLAG: push(flags[pop() & 127] ? 1 : 0); break;
                case END: return;
            }
        }
    }

    private int next() { return script[position++]; }

    private void push(int value) { stack[depth++] = value; }

    private int pop() { return stack[--depth]; }
}
