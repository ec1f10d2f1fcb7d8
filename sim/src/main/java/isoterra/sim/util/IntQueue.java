package isoterra.sim.util;

import java.util.Arrays;

/** A first-in, first-out queue of ints that keeps its memory between uses. */
public final class IntQueue {
    private int[] items = new int[256];
    private int head;
    private int tail;

    public boolean isEmpty() {
        return head == tail;
    }

    public void add(int item) {
        if (tail == items.length) makeRoom();
        items[tail++] = item;
    }

    public int remove() {
        return items[head++];
    }

    private void makeRoom() {
        System.arraycopy(items, head, items, 0, tail - head);
        tail -= head;
        head = 0;
        if (tail > items.length / 2) items = Arrays.copyOf(items, items.length * 2);
    }
}
