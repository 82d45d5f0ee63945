package android.view;

public class InputDevice {
    public static int SOURCE_JOYSTICK = 0x1000010;
}
