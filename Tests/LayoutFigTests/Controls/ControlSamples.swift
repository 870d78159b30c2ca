import LayoutFig

extension DrawingSamples {
    static let controls: [String: any View] = [
        "button": HStack {
            Button("Go") {}
            Button("Cut", role: .destructive) {}.buttonStyle(.bordered).controlSize(.small)
            Button("OK") {}.buttonStyle(.borderedProminent)
        },
        "list": List { Text("Ferns").badge(3) }.listStyle(.plain),
        "picker": VStack(spacing: -4) {
            let picker = Picker("Size", selection: .constant(1)) { ForEach(0..<3) { Text(["S", "M", "L"][$0]) } }
            picker.pickerStyle(.segmented)
            picker
        }.padding(.horizontal, 6),
        "label": Label("Stars", systemImage: "star"),
        "toggle": HStack {
            Toggle("On", isOn: .constant(true))
            Toggle("Off", isOn: .constant(false)).labelsHidden()
        }.padding(6),
        "text-field": HStack {
            TextField("Name", text: .constant(""))
            SecureField("Key", text: .constant("word"))
        }.textFieldStyle(.roundedBorder).padding(6),
        "slider": Slider(value: .constant(0.3)).padding(6),
        "stepper": Stepper("Cups", value: .constant(0), in: 0...9).padding(6),
        "progress": HStack {
            ProgressView("Copying", value: 0.6)
            ProgressView()
        }.padding(6),
        "link-and-menu": HStack {
            Menu("Sort") {}
            ShareLink(item: "a")
        },
        "text-editor": TextEditor(text: .constant("Two short\nlines")).border(.gray).padding(2),
        "color-picker": ColorPicker("Ink", selection: .constant(.orange)).padding(6),
        "date-picker": DatePicker("At", selection: .constant(morning), displayedComponents: .hourAndMinute).padding(6),
        "calendar": DatePicker(
            "", selection: .constant(morning), in: (morning - 4 * 86_400)..., displayedComponents: .date
        ).datePickerStyle(.graphical),
        "date-wheel": DatePicker("", selection: .constant(morning)).datePickerStyle(.wheel).labelsHidden(),
        "wheel": Picker("", selection: .constant(2)) { ForEach(0..<9) { Text("Row \($0)") } }.pickerStyle(.wheel),
        "gauge": HStack {
            let gauge = Gauge(value: 0.4, label: { Text("pH") }, currentValueLabel: { Text("6") })
            gauge
            gauge.gaugeStyle(.accessoryCircular).tint(.orange)
            gauge.gaugeStyle(.accessoryCircularCapacity)
        },
        "labeled-content": LabeledContent("Height", value: "12 cm").padding(6),
        "control-group": ControlGroup {
            Button("Add", systemImage: "plus") {}
            Button("Cut") {}
        }.padding(6),
        "group-box": GroupBox { Text("Boxed") },
        "disclosure-group": DisclosureGroup("More", isExpanded: .constant(true)) { Text("Inside") }.padding(6),
        "content-unavailable": ContentUnavailableView.search,
        "async-image": AsyncImage(url: nil).padding(6),
        "list-editing": List { ForEach(0..<2) { Text("Row \($0)") }.onDelete { _ in }.onMove { _, _ in } }.environment(
            \.editMode, .constant(.active)),
        "navigation": NavigationStack {
            List { NavigationLink("Ferns", value: 1).badge(3) }.navigationTitle("Plants").searchable(
                text: .constant("")
            ).toolbar { EditButton() }
        },
        "split-view": NavigationSplitView(columnVisibility: .constant(.all)) {
            List(["Sun", "Shade"], id: \.self, selection: .constant(Optional("Sun"))) { Text($0) }
                .navigationSplitViewColumnWidth(200)
        } detail: {
            Text("Detail")
        },
        "tab-bar": TabView {
            Color.clear.tabItem { Label("Home", systemImage: "house") }.badge(2)
            Color.clear.tabItem { Label("Settings", systemImage: "gear") }
        },
        "page-dots": TabView(selection: .constant(1)) { ForEach(0..<3) { _ in Color.indigo } }.tabViewStyle(.page),
        "sheet": Color.yellow.sheet(isPresented: .constant(true)) {
            Text("Sheet").presentationDetents([.medium, .large])
        },
        "alert": Color.yellow.alert("Delete?", isPresented: .constant(true)) {
            Button("Delete", role: .destructive) {}
        },
        "confirmation-dialog": Color.yellow.confirmationDialog("", isPresented: .constant(true)) { Button("Keep") {} },
        "popover": Text("Source").popover(isPresented: .constant(true)) {
            Text("Tip").padding().presentationCompactAdaptation(.popover)
        },
        "redacted": Label("Loading", systemImage: "star").redacted(reason: .placeholder),
        "symbol-palette": HStack {
            Image(systemName: "plus.circle.fill").foregroundStyle(.yellow, .blue)
            Image(systemName: "xmark.circle.fill").symbolRenderingMode(.hierarchical)
        }.font(.largeTitle),
        "combined-shapes": HStack {
            Circle().union(Circle().offset(x: 16)).stroke(.blue, lineWidth: 2)
            Circle().subtracting(Circle().offset(x: 16)).fill(.orange)
        }.padding(8),
    ]

    private static let morning: Date = Date(timeIntervalSince1970: 985_251_600)

    /// The samples that need more than the usual canvas.
    static let sizes: [String: FigureSize] = Dictionary(
        uniqueKeysWithValues: [
            "calendar", "date-wheel", "wheel", "gauge", "content-unavailable", "list-editing", "navigation", "tab-bar",
            "sheet", "alert", "confirmation-dialog", "popover",
        ].map { ($0, .exactly(width: 320, height: $0 == "calendar" ? 320 : 220)) } + [
            ("split-view", .exactly(width: 900, height: 160))
        ])
}
