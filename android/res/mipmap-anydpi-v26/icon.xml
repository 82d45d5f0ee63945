<?xml version="1.0" encoding="utf-8"?>
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@color/behind_icon" />
    <!-- A launcher shows the middle two thirds. The inset makes the whole square just cover them. -->
    <foreground>
        <inset android:drawable="@mipmap/maskable" android:inset="15%" />
    </foreground>
</adaptive-icon>
