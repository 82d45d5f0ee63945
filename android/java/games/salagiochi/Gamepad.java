package games.salagiochi;

import android.os.Handler;
import android.os.Looper;
import android.view.KeyEvent;
import android.view.MotionEvent;
import java.io.ByteArrayOutputStream;

/** Gamepads, as the changes that src/platform/pad.rs turns into keys. Sets of buttons are bits, by its numbers. */
final class Gamepad implements Runnable {
    private static final int LEFT_TRIGGER = 6, RIGHT_TRIGGER = 7, UP = 12, DOWN = 13, LEFT = 14, RIGHT = 15;
    private static final int REPEATED = 32, RELEASED = 64;
    // How far an axis goes before it counts, and how much it is then favoured, so that it does not flicker.
    private static final float DEAD_ZONE = 0.5f, GRIP = 0.15f;
    private static final int FIRST_REPEAT_MS = 400, REPEAT_MS = 90;
    // A directional pad that sends keys is not here: those are a keyboard's arrows.
    private static final int[] BUTTONS = {
        KeyEvent.KEYCODE_BUTTON_A, KeyEvent.KEYCODE_BUTTON_B, KeyEvent.KEYCODE_BUTTON_X, KeyEvent.KEYCODE_BUTTON_Y,
        KeyEvent.KEYCODE_BUTTON_L1, KeyEvent.KEYCODE_BUTTON_R1, KeyEvent.KEYCODE_BUTTON_L2, KeyEvent.KEYCODE_BUTTON_R2,
        KeyEvent.KEYCODE_BUTTON_SELECT, KeyEvent.KEYCODE_BUTTON_START
    };

    private final Handler timer = new Handler(Looper.getMainLooper());
    private final ByteArrayOutputStream changes = new ByteArrayOutputStream();
    private final Pacer pacer;
    // Some pads report a trigger both ways.
    private int byKeys, byAxes;
    private int repeated = -1;

    Gamepad(Pacer pacer) {
        this.pacer = pacer;
    }

    /** Returns whether the key is a gamepad's button. The middle of a remote control counts as A. */
    boolean key(int code, boolean down) {
        for (int button = 0; button < BUTTONS.length; button++) {
            if (BUTTONS[button] == (code == KeyEvent.KEYCODE_DPAD_CENTER ? KeyEvent.KEYCODE_BUTTON_A : code)) {
                hold(down ? byKeys | 1 << button : byKeys & ~(1 << button), byAxes);
                return true;
            }
        }
        return false;
    }

    void move(MotionEvent event) {
        hold(byKeys, lean(event, MotionEvent.AXIS_X, MotionEvent.AXIS_Y)
            | lean(event, MotionEvent.AXIS_HAT_X, MotionEvent.AXIS_HAT_Y)
            | trigger(event, LEFT_TRIGGER, MotionEvent.AXIS_LTRIGGER, MotionEvent.AXIS_BRAKE)
            | trigger(event, RIGHT_TRIGGER, MotionEvent.AXIS_RTRIGGER, MotionEvent.AXIS_GAS));
    }

    void releaseAll() {
        hold(0, 0);
    }

    private float pull(int button, float value) {
        return (byAxes & 1 << button) == 0 ? value : value + GRIP;
    }

    private int lean(MotionEvent event, int across, int along) {
        float x = event.getAxisValue(across), y = event.getAxisValue(along);
        int sideways = x < 0 ? LEFT : RIGHT, upright = y < 0 ? UP : DOWN;
        float wide = pull(sideways, Math.abs(x)), tall = pull(upright, Math.abs(y));
        return Math.max(wide, tall) > DEAD_ZONE ? 1 << (wide > tall ? sideways : upright) : 0;
    }

    private int trigger(MotionEvent event, int button, int axis, int pedal) {
        return pull(button, Math.max(event.getAxisValue(axis), event.getAxisValue(pedal))) > DEAD_ZONE ? 1 << button : 0;
    }

    private void hold(int keys, int axes) {
        int before = byKeys | byAxes, now = keys | axes;
        byKeys = keys;
        byAxes = axes;
        for (int button = 0; button <= RIGHT; button++) {
            if ((before & ~now & 1 << button) != 0) {
                changes.write(button + RELEASED);
                if (button == repeated) {
                    timer.removeCallbacks(this);
                }
            }
        }
        for (int button = 0; button <= RIGHT; button++) {
            if ((now & ~before & 1 << button) != 0) {
                changes.write(button);
                if (button >= UP) {
                    repeated = button;
                    timer.removeCallbacks(this);
                    timer.postDelayed(this, FIRST_REPEAT_MS);
                }
            }
        }
        if (now != before) {
            pacer.run();
        }
    }

    /** Repeats the direction that is held. */
    @Override
    public void run() {
        changes.write(repeated + REPEATED);
        timer.postDelayed(this, REPEAT_MS);
        pacer.run();
    }

    /** For the game's thread. The stream's own methods take the same lock. */
    byte[] takeChanges() {
        synchronized (changes) {
            byte[] taken = changes.toByteArray();
            changes.reset();
            return taken;
        }
    }
}
