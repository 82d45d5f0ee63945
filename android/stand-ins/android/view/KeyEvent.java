package android.view;

public class KeyEvent {
    public static int KEYCODE_BACK = 4, KEYCODE_DPAD_UP = 19, KEYCODE_DPAD_RIGHT = 22;
    public static int KEYCODE_ALT_LEFT = 57, KEYCODE_SHIFT_LEFT = 59, KEYCODE_CTRL_LEFT = 113, KEYCODE_META_LEFT = 117;
    public static int KEYCODE_DPAD_CENTER = 23, KEYCODE_BUTTON_SELECT = 109, KEYCODE_BUTTON_START = 108;
    public static int KEYCODE_BUTTON_A = 96, KEYCODE_BUTTON_B = 97, KEYCODE_BUTTON_X = 99, KEYCODE_BUTTON_Y = 100;
    public static int KEYCODE_BUTTON_L1 = 102, KEYCODE_BUTTON_R1 = 103, KEYCODE_BUTTON_L2 = 104, KEYCODE_BUTTON_R2 = 105;
    public boolean isSystem() { return false; }
    public int getRepeatCount() { return 0; }
    public int getUnicodeChar() { return 0; }
}
