package games.salagiochi;

import android.os.Handler;
import android.os.Looper;

/**
 * Decides when the game's thread draws. miniquad takes input and requests for frames from one queue, and draws once
 * for each request, so a second request in the queue only delays input. A request with no surface spins a core.
 */
final class Pacer implements Runnable {
    private static final int NEVER = Integer.MAX_VALUE;
    private static final int SHORT_WAIT_MS = 50;
    private static final long LONGEST_SETTLING_MS = 1000;

    private final Handler timer = new Handler(Looper.getMainLooper());
    private boolean hasSurface;
    private boolean resumed;
    /** A frame is on its way. miniquad draws the first one unasked. */
    private boolean asked = true;
    /** Something has happened that the frame on its way will not see. */
    private boolean behind;
    /** Frames that macroquad has asked for by itself. */
    private int unasked;

    private static native void requestFrame();

    synchronized void allow(boolean hasSurface, boolean resumed) {
        this.hasSurface = hasSurface;
        this.resumed = resumed;
    }

    synchronized void expectUnaskedFrame() {
        unasked++;
    }

    /** Asks for a frame that sees everything sent so far. */
    @Override
    public synchronized void run() {
        behind = asked || !hasSurface;
        if (!behind) {
            asked = true;
            requestFrame();
        }
    }

    synchronized void frameDone(int wantedMs) {
        int wait = behind ? 0 : resumed ? wantedMs : NEVER;
        if (unasked > 0) {
            // Another frame is probably queued. If so it cancels this wait, and the queue is one shorter.
            unasked--;
            wait = Math.max(wait, SHORT_WAIT_MS);
        }
        asked = false;
        timer.removeCallbacks(this);
        if (wait == 0 || (behind && !resumed)) {
            run();
        } else if (wait != NEVER) {
            timer.postDelayed(this, wait);
        }
        notifyAll();
    }

    /** Waits until the game has seen everything sent so far, and has stopped drawing. */
    synchronized void settle() {
        boolean wasResumed = resumed;
        resumed = false;
        run();
        long left = LONGEST_SETTLING_MS;
        long deadline = System.nanoTime() / 1000000 + left;
        try {
            for (; asked && left > 0; left = deadline - System.nanoTime() / 1000000) {
                wait(left);
            }
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
        }
        resumed = wasResumed;
    }
}
