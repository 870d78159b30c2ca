/// Several views that dissolve into the container around them. A modifier on a group wraps each of them.
public struct Group<Content> {
    private let content: Content
}

extension Group: View, _BodilessView, BuiltInView, StructuralView where Content: View {
    /// Groups views.
    nonisolated public init(@ViewBuilder content: () -> Content) { self.content = content() }

    package func nodes(in context: BuildContext) -> NodeList { context.nodes(of: content) }
}

/// Views made from the elements of a collection.
public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content> {
    /// The elements.
    public var data: Data
    /// Makes an element's views.
    public var content: (Data.Element) -> Content
    private let id: (Data.Element) -> ID
    var editActions: EditActions = []

    private init(data: Data, content: @escaping (Data.Element) -> Content, id: @escaping (Data.Element) -> ID) {
        (self.data, self.content, self.id) = (data, content, id)
    }
}

extension ForEach where Content: View {
    /// Makes views for elements that are told apart by a key path.
    public init(_ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder content: @escaping (Data.Element) -> Content)
    {
        self.init(data: data, content: content) { $0[keyPath: id] }
    }

    /// Makes views for identifiable elements.
    public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content)
    where Data.Element: Identifiable, ID == Data.Element.ID {
        self.init(data: data, content: content) { $0.id }
    }

    /// Makes views for a range of numbers.
    public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content)
    where Data == Range<Int>, ID == Int {
        self.init(data: data, content: content) { $0 }
    }

    /// Makes views from bindings to elements that are told apart by a key path.
    @_disfavoredOverload
    public init<Elements: MutableCollection & RandomAccessCollection>(
        _ data: Binding<Elements>, id: KeyPath<Elements.Element, ID>,
        @ViewBuilder content: @escaping (Binding<Elements.Element>) -> Content
    ) where Data == Binding<Elements> {
        self.init(data: data, content: content) { $0.wrappedValue[keyPath: id] }
    }
}

extension ForEach: View, _BodilessView, BuiltInView, StructuralView where Content: View {
    package func nodes(in context: BuildContext) -> NodeList {
        var uses: [ID: UInt64] = [:]
        return NodeList(count: data.count) { offset in
            let element = data[data.index(data.startIndex, offsetBy: offset)]
            let id = id(element)
            // Elements that share an id still get state of their own.
            uses[id, default: 0] += 1
            let inner = context.child(id: id).child(uses[id] ?? 0)
            return inner.nodes(of: SceneChance.at(inner.identity) { content(element) }).updating { node in
                if node.traits[ExplicitIDKey.self] == nil { node.traits[ExplicitIDKey.self] = id }
                if !editActions.isEmpty { node.row.actions.formUnion(editActions) }
            }
        }
    }
}

/// Views with a header and a footer, which lazy stacks and grids can pin.
public struct Section<Parent, Content, Footer> {
    private let header: Parent
    private let content: Content
    private let footer: Footer
    private var isExpanded: Bool?
}

extension Section where Parent: View, Content: View, Footer: View {
    /// Creates a section with a header and a footer.
    public init(
        @ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent, @ViewBuilder footer: () -> Footer
    ) {
        self.init(header: header(), footer: footer(), content: content)
    }

    /// Creates a section with a header and a footer.
    public init(header: Parent, footer: Footer, @ViewBuilder content: () -> Content) {
        (self.header, self.content, self.footer) = (header, content(), footer)
    }

    /// Creates a section with a header.
    public init(@ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent) where Footer == EmptyView {
        self.init(header: header(), content: content)
    }

    /// Creates a section with a header.
    public init(header: Parent, @ViewBuilder content: () -> Content) where Footer == EmptyView {
        self.init(header: header, footer: EmptyView(), content: content)
    }

    /// Creates a section with a footer.
    public init(@ViewBuilder content: () -> Content, @ViewBuilder footer: () -> Footer) where Parent == EmptyView {
        self.init(footer: footer(), content: content)
    }

    /// Creates a section with a footer.
    public init(footer: Footer, @ViewBuilder content: () -> Content) where Parent == EmptyView {
        self.init(header: EmptyView(), footer: footer, content: content)
    }

    /// Creates a section with neither header nor footer.
    public init(@ViewBuilder content: () -> Content) where Parent == EmptyView, Footer == EmptyView {
        self.init(header: EmptyView(), content: content)
    }

    /// Creates a section with a title.
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content)
    where Parent == Text, Footer == EmptyView { self.init(header: Text(titleKey), content: content) }

    /// Creates a section with a title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content)
    where Parent == Text, Footer == EmptyView { self.init(header: Text(title), content: content) }

    /// Creates a section that can be closed.
    public init(isExpanded: Binding<Bool>, @ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent)
    where Footer == EmptyView {
        self.init(header: header(), content: content)
        self.isExpanded = isExpanded.wrappedValue
    }

    /// Creates a section with a title that can be closed.
    public init(_ title: some _Title, isExpanded: Binding<Bool>, @ViewBuilder content: () -> Content)
    where Parent == Text, Footer == EmptyView {
        self.init(isExpanded: isExpanded, content: content) { title._text }
    }
}

extension Section: View, _BodilessView, BuiltInView where Parent: View, Content: View, Footer: View {
    package func nodes(in context: BuildContext) -> NodeList {
        var list = NodeList()
        let parts: [(view: any View, role: SectionMark.Role)] = [
            (header, .header), (content, .content), (footer, .footer),
        ]
        for (index, part) in parts.enumerated() where part.role != .content || isExpanded != false {
            var view = part.view
            if let isExpanded, part.role == .header { view = header.changingRow { $0.isExpanded = isExpanded } }
            if let look = context.environment.lists.inside { view = view.styled(as: part.role, in: look) }
            let mark = SectionMark(section: context.identity, role: part.role)
            list.append(
                context.child(UInt64(index)).nodes(of: view).updating { $0.traits[SectionKey.self] = mark })
        }
        return list
    }
}
