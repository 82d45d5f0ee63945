<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="page">#0D1017</color>
    <color name="behind_icon">#1B2036</color>
    <style name="Game" parent="@android:style/Theme.Material.NoActionBar">
        <item name="android:windowBackground">@color/page</item>
        <item name="android:statusBarColor">@color/page</item>
        <item name="android:navigationBarColor">@color/page</item>
    </style>
</resources>
