package android.os;

import java.util.concurrent.ScheduledThreadPoolExecutor;

public class Looper {
    public static final ScheduledThreadPoolExecutor THREAD = new ScheduledThreadPoolExecutor(1);
    public static Looper getMainLooper() { return new Looper(); }
}
