import SwiftParser
import SwiftSyntax

/// A figure as it stands in the source.
struct FoundFigure {
    enum Form {
        case preview(any FreestandingMacroExpansionSyntax)
        case provider(String)
        /// The loose views and state of the whole source.
        case bare
        case view(String)
    }

    let form: Form
    /// The top-level item that it is, or starts at.
    let item: CodeBlockItemSyntax
    var name: String?
    /// The view type that it shows, if that is plain from the source.
    var typeName: String?
    /// Whether only running it can tell how many figures it is.
    var mayBeSeveral: Bool = false
}

/// Finds the figures of a source: its previews, or else its loose views, or else its outermost view types.
struct FigureFinder {
    let items: [CodeBlockItemSyntax]
    let types: DeclaredTypes

    var figures: [FoundFigure] {
        let previews = items.compactMap { preview($0) ?? provider($0) }
        if !previews.isEmpty { return previews }
        if let first = items.first(where: isLooseBody) ?? items.first(where: isLooseView) {
            return [FoundFigure(form: .bare, item: first, typeName: first.expression?.chainRoot)]
        }
        let used = items.filter {
            $0.item.is(FunctionDeclSyntax.self) && $0.valueNames.contains(where: types.startsView)
        }.reduce(types.usedNames) { $0.union($1.identifiers) }
        return items.compactMap { item in
            guard let type = item.item.as(StructDeclSyntax.self), case let name = type.name.text,
                types.conforms(name, to: ["View"]) || type.looksLikeView, !used.contains(name),
                types.takesNoArguments(type)
            else { return nil }
            return FoundFigure(form: .view(name), item: item, name: name, typeName: name)
        }
    }

    func isLooseBody(_ item: CodeBlockItemSyntax) -> Bool {
        item.item.as(VariableDeclSyntax.self).map { $0.names == ["body"] && $0.bindings.first?.isStored == false }
            ?? false
    }

    func isLooseView(_ item: CodeBlockItemSyntax) -> Bool { item.expression.map(makesView) ?? false }

    private func makesView(_ expression: ExprSyntax) -> Bool {
        if let choice = expression.as(IfExprSyntax.self) { return choice.body.statements.contains(where: isLooseView) }
        if let choice = expression.as(SwitchExprSyntax.self) {
            return choice.cases.contains {
                $0.as(SwitchCaseSyntax.self)?.statements.contains(where: isLooseView) == true
            }
        }
        if expression.as(SequenceExprSyntax.self)?.liveView != nil { return true }
        guard let root = expression.chainRoot else { return false }
        if root == "PlaygroundPage" { return expression.chainCalls == ["setLiveView"] }
        // A misspelt or missing view is still meant as one, and has to give an error.
        let holdsViews =
            expression.as(FunctionCallExprSyntax.self)?.trailingClosure?.statements.contains(where: isLooseView) == true
        return types.startsView(root)
            || root.first?.isUppercase == true
                && (holdsViews || !RewriteFinder.opaqueModifiers.isDisjoint(with: expression.chainCalls))
    }

    private func preview(_ item: CodeBlockItemSyntax) -> FoundFigure? {
        guard let macro = item.previewMacro else { return nil }
        let title = macro.arguments.first.flatMap {
            $0.label == nil ? $0.expression.as(StringLiteralExprSyntax.self)?.representedLiteralValue : nil
        }
        return FoundFigure(
            form: .preview(macro), item: item, name: title,
            typeName: macro.previewBody?.statements.last?.expression?.chainRoot)
    }

    private func provider(_ item: CodeBlockItemSyntax) -> FoundFigure? {
        guard let group = item.declarationGroup, let name = group.typeName,
            group.inheritedNames.contains("PreviewProvider")
        else { return nil }
        let previews = group.memberBlock.members.compactMap { $0.decl.as(VariableDeclSyntax.self) }.first {
            $0.names == ["previews"]
        }
        var root: String?
        if case .getter(let statements) = previews?.bindings.first?.accessorBlock?.accessors, statements.count == 1 {
            root = statements.first?.expression?.chainRoot
        }
        let isOneView =
            root.map { types.startsView($0) || $0.first?.isUppercase == true } == true
            && !["Group", "ForEach", "AnyView"].contains(root)
            && previews?.identifiers.contains("previewDisplayName") == false
        let reference = group.as(ExtensionDeclSyntax.self)?.extendedType.trimmedDescription ?? name
        return FoundFigure(form: .provider(reference), item: item, name: name, typeName: root, mayBeSeveral: !isOneView)
    }
}

extension StructDeclSyntax {
    /// It has a view's body, and a conformance that may be misspelt or declared elsewhere.
    fileprivate var looksLikeView: Bool {
        inheritanceClause != nil
            && memberBlock.members.compactMap { $0.decl.as(VariableDeclSyntax.self) }.contains {
                $0.names == ["body"] && $0.bindings.first?.typeAnnotation?.type.plainName == "View"
            }
    }
}

extension FreestandingMacroExpansionSyntax {
    var previewBody: ClosureExprSyntax? { trailingClosure ?? arguments.last?.expression.as(ClosureExprSyntax.self) }
}
