import FlowModel

/// Keeps lines visible on whatever they lie on.
extension ColorScheme {
    /// The share of its usual contrast, counted from 1:1, that a theme's line may fall to before it changes.
    private static let leastContrastShare: Double = 0.4
    /// The contrast that WCAG asks of lines.
    private static let lineContrast: Double = 3
    private static let shadeSteps: Int = 10

    /// A stated colour of a line, unless it is a black that was meant for a white page and the page is dark.
    func visible(_ line: FlowColor) -> FlowColor {
        let line = line.clamped
        return page.isDark && line.contrast(with: page) < 1.6 ? palette.edge.faded(by: line.opacity) : line
    }

    /// The colour of all lines that state none: on a page, one shade that shows on every group, if there is one.
    func ink(on groups: [FlowColor]) -> FlowColor {
        guard isForPage else { return palette.edge }
        let shade = standingOut(palette.edge, from: groups + [page])
        return shade.weakestContrast(on: groups + [page]) >= Self.lineContrast ? shade : palette.edge
    }

    /// A line colour of the theme, or its nearest shade that stands out from solid colours on which it would fade.
    func standingOut(_ themeLine: FlowColor, from backdrops: [FlowColor]) -> FlowColor {
        let line = themeLine.clamped
        guard !backdrops.allSatisfy(themeSurfaces.contains) else { return line }
        let usual = line.over(themePage).contrast(with: themePage)
        guard line.weakestContrast(on: backdrops) < min(1 + (usual - 1) * Self.leastContrastShare, Self.lineContrast)
        else {
            return line
        }
        // Shades that lead away from the page come first, since the line may run on to it.
        let extremes: [FlowColor] = page.isDark ? [.white, .black] : [.black, .white]
        let shades = extremes.flatMap { extreme in
            (1...Self.shadeSteps).map { extreme.faded(by: Double($0) / Double(Self.shadeSteps)).over(line) }
        }
        return shades.first { $0.weakestContrast(on: backdrops) >= min(usual, Self.lineContrast) }
            ?? shades.max { $0.weakestContrast(on: backdrops) < $1.weakestContrast(on: backdrops) } ?? line
    }
}
