package app.slidewise.scan.jigsaw;

/** How the image was made, which decides how closely true neighbours can be expected to agree. */
enum Capture {
    /** Colours are exact, and every tile is in its place. */
    SCREENSHOT(2, 0.4, 0.6),

    /** Grain and blur soften the edges, tiles lie loosely, and two neighbours may now lie in different light. */
    PHOTO(4, 2, 0.35);

    /** The variance in levels that even a plain side is allowed. */
    final double noise;

    /** How much of the variance of the steps inside a piece is allowed across a cut. */
    final double texture;

    /** The weight of the sides as they are, against that of their patterns alone. */
    final double trustInColour;

    Capture(double noise, double texture, double trustInColour) {
        this.noise = noise;
        this.texture = texture;
        this.trustInColour = trustInColour;
    }
}
