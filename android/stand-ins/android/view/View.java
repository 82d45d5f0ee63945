package android.view;

public class View {
    public void setOnTouchListener(OnTouchListener listener) {}
    public void setFitsSystemWindows(boolean fit) {}

    public interface OnTouchListener {
        boolean onTouch(View view, MotionEvent event);
    }
}
