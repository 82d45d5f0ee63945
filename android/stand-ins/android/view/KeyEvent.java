package android.view;

public class KeyEvent {
    public static int KEYCODE_BACK = 4, KEYCODE_DPAD_UP = 19, KEYCODE_DPAD_RIGHT = 22;
    public static int KEYCODE_ALT_LEFT = 57, KEYCODE_SHIFT_LEFT = 59, KEYCODE_CTRL_LEFT = 113, KEYCODE_META_LEFT = 117;
    public boolean isSystem() { return false; }
    public int getRepeatCount() { return 0; }
    public int getUnicodeChar() { return 0; }
}
