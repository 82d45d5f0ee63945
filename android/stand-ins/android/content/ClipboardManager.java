package android.content;

public class ClipboardManager {
    private volatile ClipData clip;
    public ClipData getPrimaryClip() { return clip; }
    public void setPrimaryClip(ClipData clip) { this.clip = clip; }
}
