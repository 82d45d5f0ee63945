package android.provider;

import android.content.ContentResolver;

public class Settings {
    public static class Global {
        public static String ANIMATOR_DURATION_SCALE = "scale";
        public static volatile float scale = 1;
        public static float getFloat(ContentResolver resolver, String name, float otherwise) { return scale; }
    }

    public static class Secure {
        public static int getInt(ContentResolver resolver, String name, int otherwise) { return otherwise; }
    }
}
