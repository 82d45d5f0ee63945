package android.provider;

public interface OpenableColumns {
    // Not a literal, which would be compiled in.
    String DISPLAY_NAME = String.valueOf("name");
}
