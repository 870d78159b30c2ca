import SwiftSyntax

/// Decides `#if` conditions as a debug build for the iOS simulator would.
enum Conditions {
    /// Modules that a scene may import, and that all mean SwiftUI here.
    static let standInModules: Set<String> = coreModules.union([
        "PlaygroundSupport", "UniformTypeIdentifiers", "QuartzCore", "CoreTransferable", "Accessibility", "Symbols",
        "os", "OSLog",
    ])
    /// Those of them that no module of the user's can replace.
    static let coreModules: Set<String> = [
        "SwiftUI", "UIKit", "CoreGraphics", "Combine", "LayoutFig", "DeveloperToolsSupport",
    ]

    private static let importable: Set<String> = standInModules.union([
        "Foundation", "Observation", "Dispatch", "RegexBuilder",
    ])
    private static let flags: Set<String> = ["DEBUG", "LAYOUTFIG"]

    /// The byte ranges of the directives, and of the branches that are not taken.
    static func inactiveRanges(in file: SourceFileSyntax) -> [Range<Int>] {
        let collector = Collector(viewMode: .sourceAccurate)
        collector.walk(file)
        return collector.ranges
    }

    private final class Collector: SyntaxVisitor {
        var ranges: [Range<Int>] = []

        override func visit(_ node: IfConfigDeclSyntax) -> SyntaxVisitorContinueKind {
            let taken = node.clauses.first { $0.condition.map(Conditions.holds) ?? true }
            guard let body = taken?.elements, !body.byteRange.isEmpty else {
                ranges.append(node.byteRange)
                return .skipChildren
            }
            ranges += [
                node.byteRange.lowerBound..<body.position.utf8Offset,
                body.endPosition.utf8Offset..<node.byteRange.upperBound,
            ].filter { !$0.isEmpty }
            walk(body)
            return .skipChildren
        }
    }

    private static func holds(_ condition: ExprSyntax) -> Bool {
        if let sequence = condition.as(SequenceExprSyntax.self) {
            return Array(sequence.elements).split { $0.trimmedDescription == "||" }.contains {
                $0.allSatisfy { $0.trimmedDescription == "&&" || holds($0) }
            }
        }
        if let negation = condition.as(PrefixOperatorExprSyntax.self) { return !holds(negation.expression) }
        if let inner = condition.as(TupleExprSyntax.self)?.elements.first { return holds(inner.expression) }
        guard let call = condition.as(FunctionCallExprSyntax.self),
            let argument = call.arguments.first?.expression.trimmedDescription
        else {
            return condition.trimmedDescription == "true" || flags.contains(condition.trimmedDescription)
        }
        return switch call.calledExpression.trimmedDescription {
        case "os": argument == "iOS"
        case "canImport": importable.contains(argument)
        case "targetEnvironment": argument == "simulator"
        case "arch": argument == "arm64"
        case "swift": version([5, 10], meets: argument)
        case "compiler": version([6, 3], meets: argument)
        default: false
        }
    }

    private static func version(_ own: [Int], meets test: String) -> Bool {
        own.lexicographicallyPrecedes(test.split { !$0.isNumber }.compactMap { Int($0) }.prefix(2))
            == test.hasPrefix("<")
    }
}
