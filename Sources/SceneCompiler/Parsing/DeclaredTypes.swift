import SwiftSyntax

/// What the top level of some source says about its types.
struct DeclaredTypes {
    /// Each type's declaration and extensions, by name.
    private var groups: [String: [any DeclGroupSyntax]] = [:]
    /// The functions and variables whose value is a view.
    private var viewValues: Set<String>

    /// `outsideViews` are the names that start a view and are declared elsewhere.
    init(_ items: [CodeBlockItemSyntax], outsideViews: Set<String> = []) {
        viewValues = outsideViews
        for item in items {
            if let group = item.declarationGroup, let name = group.typeName { groups[name, default: []].append(group) }
        }
        for item in items {
            let binding = item.item.as(VariableDeclSyntax.self)?.bindings.first
            let type =
                item.item.as(FunctionDeclSyntax.self)?.signature.returnClause?.type ?? binding?.typeAnnotation?.type
            if let name = type?.plainName ?? binding?.initializer?.value.chainRoot, name == "View" || startsView(name) {
                viewValues.formUnion(item.valueNames)
            }
        }
    }

    func conforms(_ name: String, to protocols: Set<String>, seen: Set<String> = []) -> Bool {
        !seen.contains(name)
            && (groups[name] ?? []).flatMap(\.inheritedNames).contains {
                protocols.contains($0) || conforms($0, to: protocols, seen: seen.union([name]))
            }
    }

    /// Whether a type is an app, or one of its scenes, menus or widgets. None of them is drawn.
    func isPartOfApp(_ name: String) -> Bool {
        conforms(
            name,
            to: Set(
                [
                    "App", "Scene", "Commands", "Widget", "WidgetBundle", "UIApplicationDelegate",
                    "UIWindowSceneDelegate",
                ].filter { groups[$0] == nil }))
    }

    /// Whether an expression that starts with this name makes a view.
    func startsView(_ name: String) -> Bool {
        if viewValues.contains(name) || conforms(name, to: Self.viewProtocols) { return true }
        return Self.builtInViews.contains(name) && (groups[name] ?? []).allSatisfy { $0.is(ExtensionDeclSyntax.self) }
    }

    /// Whether `Name()` compiles, as far as the declaration shows.
    func takesNoArguments(_ type: StructDeclSyntax) -> Bool {
        guard type.genericParameterClause == nil else { return false }
        func initializers(_ group: any DeclGroupSyntax) -> [InitializerDeclSyntax] {
            group.memberBlock.members.compactMap { $0.decl.as(InitializerDeclSyntax.self) }
        }
        let hasEmptyInitializer = (groups[type.name.text] ?? []).flatMap(initializers).contains { initializer in
            initializer.optionalMark == nil && initializer.signature.effectSpecifiers == nil
                && !initializer.modifiers.contains { $0.name.text == "private" }
                && initializer.signature.parameterClause.parameters.allSatisfy { $0.defaultValue != nil }
        }
        guard !hasEmptyInitializer, initializers(type).isEmpty else { return hasEmptyInitializer }
        return type.memberBlock.members.compactMap { $0.decl.as(VariableDeclSyntax.self) }.allSatisfy { variable in
            variable.isStatic
                || variable.bindings.allSatisfy {
                    !$0.isStored || $0.initializer != nil || Self.initializesItself(variable, $0)
                }
        }
    }

    private static func initializesItself(_ variable: VariableDeclSyntax, _ binding: PatternBindingSyntax) -> Bool {
        let isOptional =
            binding.typeAnnotation.map {
                $0.type.is(OptionalTypeSyntax.self) || $0.type.is(ImplicitlyUnwrappedOptionalTypeSyntax.self)
            } ?? false
        guard let wrapper = variable.wrappers.first, let name = wrapper.attributeName.plainName else {
            return isOptional && variable.isMutable
        }
        if ["Binding", "ObservedObject", "Bindable"].contains(name) { return false }
        return isOptional || wrapper.arguments != nil || !["State", "StateObject", "GestureState"].contains(name)
    }

    /// The names that appear in views, modifiers, styles and their helpers, apart from each type's own.
    var usedNames: Set<String> {
        groups.filter { !isPartOfApp($0.key) }.reduce(into: []) { names, entry in
            for group in entry.value { names.formUnion(group.memberBlock.identifiers.subtracting([entry.key])) }
        }
    }

    static let viewProtocols: Set<String> = [
        "View", "Shape", "InsettableShape", "Layout", "UIViewRepresentable", "UIViewControllerRepresentable",
    ]

    /// SwiftUI's views. Those that layoutfig lacks are here too, so that using one gives an error and not silence.
    static let builtInViews: Set<String> = Set(
        """
        AngularGradient AnyLayout AnyShape AnyView AsyncImage Button Canvas Capsule Chart Circle Color ColorPicker Comparison
        ContainerRelativeShape ContentUnavailableView ControlGroup DatePicker DisclosureGroup Divider EditButton Ellipse
        GlassEffectContainer OutlineGroup PasteButton RenameButton
        EllipticalGradient EmptyView ForEach Form Gauge GeometryReader Grid GridLayout Group GroupBox HStack HStackLayout Image
        KeyframeAnimator Label LabeledContent LazyHGrid LazyHStack LazyVGrid LazyVStack LinearGradient Link List Map Menu
        MeshGradient MultiDatePicker NavigationLink NavigationSplitView NavigationStack NavigationView Path
        PhaseAnimator Picker ProgressView RadialGradient Rectangle RoundedRectangle ScrollView ScrollViewReader Section
        SecureField ShareLink Slider Spacer Stepper TabView Table Text TextEditor TextField TimelineView Toggle
        UnevenRoundedRectangle VStack VStackLayout ViewThatFits ZStack ZStackLayout
        """.split(whereSeparator: \.isWhitespace).map(String.init))
}
