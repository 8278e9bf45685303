package dev.lifekit.internal.rule.range;

/**
 * The long-range neighbourhoods that a rule's text names by one character. If two have the same weights at some range,
 * the rule is printed with the one that is listed first.
 */
public enum NamedNeighbourhood {
    MOORE('M'),
    VON_NEUMANN('N'),
    CIRCLE('C'),
    EUCLIDEAN('2'),
    CHECKERBOARD('B'),
    ALIGNED_CHECKERBOARD('D'),
    CROSS('+'),
    SALTIRE('X'),
    STAR('*'),
    HASH('#'),
    HEXAGON('H'),
    ASTERISK('A'),
    TRIPOD('3'),
    GAUSSIAN('G');

    final char letter;

    NamedNeighbourhood(char letter) {
        this.letter = letter;
    }

    /** The weight of the cell at an offset within the range. */
    int weight(int range, int dx, int dy) {
        int across = Math.abs(dx);
        int down = Math.abs(dy);
        if (this == GAUSSIAN) {
            return (range + 1 - across) * (range + 1 - down);
        }
        boolean counted = switch (this) {
            case MOORE, GAUSSIAN -> true;
            case VON_NEUMANN -> across + down <= range;
            case CIRCLE -> dx * dx + dy * dy <= range * range + range;
            case EUCLIDEAN -> dx * dx + dy * dy <= range * range;
            case CHECKERBOARD -> (across + down) % 2 == 1;
            case ALIGNED_CHECKERBOARD -> (across + down) % 2 == 0;
            case CROSS -> dx == 0 || dy == 0;
            case SALTIRE -> across == down;
            case STAR -> dx == 0 || dy == 0 || across == down;
            case HASH -> across == 1 || down == 1;
            case HEXAGON -> Math.abs(dx - dy) <= range;
            case ASTERISK -> dx == 0 || dy == 0 || dx == dy;
            case TRIPOD -> (dx == 0 && dy < 0) || (dy == 0 && dx < 0) || (dx == dy && dx > 0);
        };
        return counted && across + down > 0 ? 1 : 0;
    }
}
