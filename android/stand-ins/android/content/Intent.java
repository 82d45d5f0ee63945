package android.content;

import android.net.Uri;
import java.util.HashMap;
import java.util.Map;

public class Intent {
    public static String ACTION_SEND = "send", ACTION_OPEN_DOCUMENT = "open", ACTION_CREATE_DOCUMENT = "create";
    public static String CATEGORY_OPENABLE = "openable", EXTRA_TEXT = "text", EXTRA_TITLE = "title";
    public final Map<String, String> extras = new HashMap<>();
    public final String action;
    public Uri data;
    public Intent(String action) { this.action = action; }
    public static Intent createChooser(Intent target, CharSequence title) { return target; }
    public Intent setType(String type) { return this; }
    public Intent addCategory(String category) { return this; }
    public Intent putExtra(String name, String value) {
        extras.put(name, value);
        return this;
    }
    public Uri getData() { return data; }
}
