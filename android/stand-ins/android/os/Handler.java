package android.os;

import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

public class Handler {
    private Future<?> posted;
    public Handler(Looper looper) {}
    public boolean postDelayed(Runnable task, long delay) {
        posted = Looper.THREAD.schedule(task, delay, TimeUnit.MILLISECONDS);
        return true;
    }
    public void removeCallbacks(Runnable task) { if (posted != null) posted.cancel(false); }
}
