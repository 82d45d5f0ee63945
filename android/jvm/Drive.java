package games.salagiochi;

import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Context;
import android.os.Looper;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import java.nio.file.Files;
import java.nio.file.Path;

/** Plays Android's part: calls the Activity in the order that a phone does. */
public final class Drive {
    private static final int BACK = 4, LEFT = 21, C = 31, V = 50, CTRL = 113;
    private static final MainActivity APP = new MainActivity();
    private static final SurfaceHolder HOLDER = new SurfaceView(APP).getHolder();
    private static final ClipboardManager CLIPBOARD = (ClipboardManager) APP.getSystemService(Context.CLIPBOARD_SERVICE);

    public static void main(String[] arguments) throws Exception {
        onMainThread(() -> APP.onCreate(null));
        enter();
        Thread.sleep(3000);
        shot("1-menu");
        pacman();
        sudoku();
        mines();
        key(BACK);
        check(APP.movedBack, "Back on the menu leaves the app");
        leave();
        onMainThread(APP::onDestroy);
    }

    private static void pacman() throws Exception {
        tap(270, 560);
        key(LEFT);
        Thread.sleep(5500);
        touch(MotionEvent.ACTION_DOWN, 400, 500);
        for (int x = 400; x > 100; x--) {
            touch(MotionEvent.ACTION_MOVE, x, 500);
        }
        shot("2-pacman");
        leave();
        String saved = saved("pacman");
        Thread.sleep(1000);
        long before = cpuMs();
        Thread.sleep(3000);
        long used = cpuMs() - before;
        check(used < 100, "3 s in the background took " + used + " ms of CPU");
        enter();
        shot("3-back-paused");
        tap(270, 765);
        check(saved.equals(saved("pacman")), "Pac-Man was saved on leaving, and has not moved since");
    }

    private static void sudoku() throws Exception {
        tap(380, 1020);
        Thread.sleep(1500);
        tap(270, 400);
        control(C);
        check(CLIPBOARD.getPrimaryClip().getItemAt(0).getText().length() >= 81, "the puzzle is copied");
        shot("4-sudoku");
        CLIPBOARD.setPrimaryClip(ClipData.newPlainText("", "not a puzzle \uD83D\uDE00\0"));
        control(V);
        Thread.sleep(2500);
        shot("5-bad-paste");
        key(BACK);
        check(!APP.movedBack, "Back in a game stays in the app");
        tap(270, 805);
    }

    private static void mines() throws Exception {
        tap(380, 360);
        tap(270, 540);
        Thread.sleep(2000);
        touch(MotionEvent.ACTION_DOWN, 60, 330);
        shot("6-mines-long-press");
        touch(MotionEvent.ACTION_UP, 60, 330);
        tap(50, 50);
    }

    private static void enter() throws Exception {
        onMainThread(() -> {
            APP.onResume();
            APP.surfaceCreated(HOLDER);
            APP.surfaceChanged(HOLDER, 0, 540, 1080);
            APP.onWindowFocusChanged(true);
        });
    }

    private static void leave() throws Exception {
        onMainThread(() -> {
            APP.onPause();
            APP.onWindowFocusChanged(false);
            APP.surfaceDestroyed(HOLDER);
        });
    }

    private static void touch(int action, float x, float y) throws Exception {
        MotionEvent event = new MotionEvent();
        event.action = action;
        event.x = x;
        event.y = y;
        onMainThread(() -> APP.onTouch(null, event));
    }

    private static void tap(float x, float y) throws Exception {
        touch(MotionEvent.ACTION_DOWN, x, y);
        touch(MotionEvent.ACTION_UP, x, y);
        Thread.sleep(600);
    }

    private static void key(int code) throws Exception {
        onMainThread(() -> APP.onKeyDown(code, new KeyEvent()));
        onMainThread(() -> APP.onKeyUp(code, new KeyEvent()));
        Thread.sleep(600);
    }

    private static void control(int code) throws Exception {
        onMainThread(() -> APP.onKeyDown(CTRL, new KeyEvent()));
        key(code);
        onMainThread(() -> APP.onKeyUp(CTRL, new KeyEvent()));
    }

    private static void onMainThread(Runnable task) throws Exception {
        Looper.THREAD.submit(task).get();
    }

    private static String saved(String game) throws Exception {
        return Files.readString(Path.of("files", game + ".json"));
    }

    private static long cpuMs() {
        return ProcessHandle.current().info().totalCpuDuration().get().toMillis();
    }

    private static void shot(String name) throws Exception {
        Thread.sleep(600);
        new ProcessBuilder("import", "-window", "root", name + ".png").inheritIO().start().waitFor();
    }

    private static void check(boolean holds, String claim) {
        System.out.println((holds ? "ok: " : "FAILED: ") + claim);
        if (!holds) {
            System.exit(1);
        }
    }

    static {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> check(false, error.toString()));
    }
}
