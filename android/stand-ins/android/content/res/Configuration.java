package android.content.res;

public class Configuration {
    public static int UI_MODE_NIGHT_MASK = 0x30, UI_MODE_NIGHT_NO = 0x10, UI_MODE_NIGHT_YES = 0x20;
    public int uiMode = UI_MODE_NIGHT_YES;
}
