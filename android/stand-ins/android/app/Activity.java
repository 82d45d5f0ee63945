package android.app;

import android.content.Context;
import android.os.Bundle;
import android.view.KeyEvent;
import android.view.View;

public class Activity extends Context {
    public volatile boolean movedBack;
    protected void onCreate(Bundle state) {}
    protected void onResume() {}
    protected void onPause() {}
    protected void onDestroy() {}
    public void onWindowFocusChanged(boolean hasFocus) {}
    public void setContentView(View view) {}
    public boolean moveTaskToBack(boolean nonRoot) { return movedBack = true; }
    public boolean onKeyDown(int code, KeyEvent event) { return false; }
    public boolean onKeyUp(int code, KeyEvent event) { return false; }
}
