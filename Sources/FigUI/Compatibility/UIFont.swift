/// UIKit's font, for code that asks it for sizes.
public struct UIFont: Hashable, Sendable {
    public typealias Weight = Font.Weight

    /// A style of text.
    public enum TextStyle: Int, Sendable {
        case largeTitle, title1, title2, title3, headline, body, callout, subheadline, footnote, caption1, caption2
    }

    fileprivate let font: Font
    /// Its size.
    public let pointSize: CGFloat

    private init(_ font: Font, size: CGFloat) { (self.font, pointSize) = (font, size) }

    /// Names a font.
    public init?(name: String, size: CGFloat) { self.init(.custom(name, fixedSize: size), size: size) }

    /// The system's font.
    public static func systemFont(ofSize size: CGFloat, weight: Weight = .regular) -> UIFont {
        UIFont(.system(size: size, weight: weight), size: size)
    }
    /// The system's font, in bold.
    public static func boldSystemFont(ofSize size: CGFloat) -> UIFont { systemFont(ofSize: size, weight: .semibold) }

    /// The font of a style, at the usual size of type.
    public static func preferredFont(forTextStyle style: TextStyle) -> UIFont {
        let own = Font.TextStyle.allCases[style.rawValue]
        return UIFont(.system(own), size: DynamicTypeSize.large.measures(of: own).size)
    }

    private var metrics: FontMetrics { FontMetrics(systemSize: pointSize) }
    /// The height of a line.
    public var lineHeight: CGFloat { metrics.lineHeight }
    /// The height above the baseline.
    public var ascender: CGFloat { metrics.ascender }
    /// The depth below the baseline, which is negative.
    public var descender: CGFloat { -metrics.descender }
    /// The height of capitals.
    public var capHeight: CGFloat { metrics.capHeight }
}

extension Font {
    /// Wraps UIKit's font.
    public init(_ font: UIFont) { self = font.font }
}
