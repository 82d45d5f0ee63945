package android.content;

import android.content.res.Resources;
import java.io.File;

public class Context {
    public static String CLIPBOARD_SERVICE = "clipboard";
    private final ClipboardManager clipboard = new ClipboardManager();
    private final Resources resources = new Resources();
    public Object getSystemService(String name) { return clipboard; }
    public File getFilesDir() { return new File("files"); }
    public Resources getResources() { return resources; }
    public ContentResolver getContentResolver() { return new ContentResolver(); }
}
