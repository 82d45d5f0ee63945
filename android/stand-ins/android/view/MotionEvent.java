package android.view;

public class MotionEvent {
    public static int ACTION_DOWN = 0, ACTION_UP = 1, ACTION_MOVE = 2, ACTION_CANCEL = 3;
    public static int ACTION_POINTER_DOWN = 5, ACTION_POINTER_UP = 6;
    public static int AXIS_X = 0, AXIS_Y = 1, AXIS_HAT_X = 15, AXIS_HAT_Y = 16;
    public static int AXIS_LTRIGGER = 17, AXIS_RTRIGGER = 18, AXIS_GAS = 22, AXIS_BRAKE = 23;
    public final float[] axes = new float[24];
    public int action;
    public float x, y;
    public boolean isFromSource(int source) { return true; }
    public float getAxisValue(int axis) { return axes[axis]; }
    public int getActionMasked() { return action; }
    public int getActionIndex() { return 0; }
    public int getFlags() { return 0; }
    public int getPointerCount() { return 1; }
    public int getPointerId(int index) { return 0; }
    public float getX(int index) { return x; }
    public float getY(int index) { return y; }
}
