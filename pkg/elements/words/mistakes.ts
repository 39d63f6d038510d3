// What the page says of a mistake, in each language.

export const english = {
  manySegments: (most: number) => `The calculator shows up to ${most} segments.`,
  needsDC: "Type a DC, or give it a “Break DC” under “Name, figures and defences”.",
  needsSaveChance: "Its holder may save. Type their chance to save, such as 55%, in the Holder tab, and hand it over.",
  otherRules: "These stats belong to other rules, so the rules will change.",
  damageOrDirect: "This is dealt in place of “Damage”. Clear one of the two.",
  unknownArm: (name: string, nearest: string | null) =>
    `These rules have no weapon or spell called “${name}”. ${nearest ? `Did you mean ${nearest}?` : "Type its damage, such as 2d6+3 fire."}`,
  needsDefence: "Type at least one of the holder's defences.",
  badTimes: (most: number) => `Type 1 to ${most} attacks a round.`,
  needsRounds: "Type a number of rounds, such as 3.",
  needsParty: "Give the party an attack first.",
  fullParty: "The party is full. Remove someone first.",
  noRoomToUndo: "The party is full, so that can't be taken back.",
  needsName: "Give it a name.",
  notJson: (why: string) => `This is not a homebrew file, or its JSON has a slip in it (${why}).`,
  notHomebrew:
    "This is not a homebrew file: one lists “materials” or “presets”, each with a “name”, as Export writes them.",
  inFile: (why: string, field: string) => `${why} See its “${field}” in the file.`,
  badHomebrew: (entry: string, why: string) => `“${entry}” can't be used under these rules. ${why}`,
  stillUsed: (entry: string, user: string) => `“${user}” is made of “${entry}”. Remove or change that first.`,
  badAttribute: (name: string, why: string) => `This calculator's ${name} attribute is wrong. ${why}`,
  chooseFrom: (choices: string) => `Choose from: ${choices}.`,
  badShareUrl: "This calculator's share-url attribute is not an address.",
  notRemembered: "This won't be kept for your next visit: the browser's storage is blocked or full.",
  unreadableMemory: "What you left here last time can't be opened, so this starts afresh.",
  pageChanged: "The page has changed what is here, so this starts afresh.",
  newerLink: "This link was made by a newer Sunderkit. Upgrade the calculator, or reload the page, to open it.",
  damagedLink: "This link is damaged, and may have been cut short. Ask for it again.",
  largeLink: (characters: number, kB: number) =>
    `This link is too large: the limit is ${characters} characters, and ${kB} kB unpacked.`,
  largeScene: (characters: number) =>
    `This scene won't fit in a link of ${characters} characters. Shorten its names or its attacks.`,
};

export const portuguese: typeof english = {
  manySegments: (most) => `A calculadora mostra até ${most} segmentos.`,
  needsDC: "Digite uma CD, ou dê ao alvo uma “CD para arrombar” em “Nome, valores e defesas”.",
  needsSaveChance:
    "O portador pode passar na salvaguarda. Digite a chance disso, como 55%, na aba Portador, e confirme.",
  otherRules: "Estes valores são de outras regras, então as regras vão mudar.",
  damageOrDirect: "Isto é causado no lugar de “Dano”. Apague um dos dois.",
  unknownArm: (name, nearest) =>
    `Estas regras não têm arma nem magia chamada “${name}”. ${nearest ? `Você quis dizer ${nearest}?` : "Digite o dano, como 2d6+3 fogo."}`,
  needsDefence: "Digite ao menos uma das defesas do portador.",
  badTimes: (most) => `Digite de 1 a ${most} ataques por rodada.`,
  needsRounds: "Digite um número de rodadas, como 3.",
  needsParty: "Dê antes um ataque ao grupo.",
  fullParty: "O grupo está cheio. Remova alguém antes.",
  noRoomToUndo: "O grupo está cheio, então não dá para desfazer isso.",
  needsName: "Dê um nome.",
  notJson: (why) => `Este não é um arquivo de criações, ou há um erro no seu JSON (${why}).`,
  notHomebrew:
    "Este não é um arquivo de criações: ele deve listar “materials” ou “presets”, cada um com um “name”, como faz Exportar.",
  inFile: (why, field) => `${why} Veja “${field}” no arquivo.`,
  badHomebrew: (entry, why) => `“${entry}” não pode ser usado nestas regras. ${why}`,
  stillUsed: (entry, user) => `“${user}” é feito de “${entry}”. Remova-o ou altere-o antes.`,
  badAttribute: (name, why) => `O atributo ${name} desta calculadora está errado. ${why}`,
  chooseFrom: (choices) => `Escolha entre: ${choices}.`,
  badShareUrl: "O atributo share-url desta calculadora não é um endereço.",
  notRemembered: "Isto não ficará para a próxima visita: o armazenamento do navegador está bloqueado ou cheio.",
  unreadableMemory: "O que você deixou aqui da última vez não pode ser aberto, então isto recomeça do zero.",
  pageChanged: "A página mudou o que há aqui, então isto recomeça do zero.",
  newerLink:
    "Este link foi feito por um Sunderkit mais novo. Atualize a calculadora, ou recarregue a página, para abri-lo.",
  damagedLink: "Este link está danificado e pode ter sido cortado. Peça-o de novo.",
  largeLink: (characters, kB) =>
    `Este link é grande demais: o limite é de ${characters} caracteres, e ${kB} kB descompactado.`,
  largeScene: (characters) =>
    `Esta cena não cabe em um link de ${characters} caracteres. Encurte os nomes ou os ataques.`,
};
