/** Small programs that use LifeKit. */
module dev.lifekit.examples {
    requires dev.lifekit.io; // brings dev.lifekit with it
    requires java.desktop; // for the windows of RenderLoop and ScreenSaver
}
