# The pages that every rule set's guides end with. A page is `title | introduction`, with illustrated steps and a table
# whose cells are separated by ` | `. `{key}` quotes a label of the interface, from lang/.
players:
  - fr: À l'écran | La barre de tour, au bas de la carte, affiche {turnBar.yourTurn} quand on vous attend. Vous pouvez tout y jouer.
    en: On screen | The turn bar, at the foot of the map, says {turnBar.yourTurn} when you are awaited. You can play everything there.
    steps:
      - icon: gi-click
        fr: Un clic suffit | Choisissez une cible, puis une action, qui annonce ses chances. Le petit bouton {dialog.adjust} permet d'ajouter un modificateur, une description ou vos vrais dés.
        en: One click is enough | Pick a target, then a move, which gives its odds. The small {dialog.adjust} button adds a modifier, a description or your real dice.
      - icon: gi-footsteps
        fr: Déplacez-vous | Faites glisser votre pion. Si votre jeu compte les mètres, la règle dit le prix du trajet. Ctrl+Z l'annule, tant que rien d'autre n'a été joué.
        en: Move | Drag your token. If your game counts distance, the ruler says what the walk will cost. Ctrl+Z takes it back, as long as nothing else has been played.
      - icon: gi-empty-chessboard
        fr: Voyez tout le combat | Le {board.title} met les camps face à face, et montre qui attaque qui. Cliquez sur un combattant pour le viser.
        en: See the whole fight | The {board.title} sets the sides face to face, and shows who attacks whom. Click a fighter to aim at it.
      - icon: gi-abacus
        fr: Lisez le calcul | Dans le chat, un clic sur un résultat déplie chaque dé et chaque terme. {card.why} donne les règles appliquées.
        en: Read the sum | In the chat, a click on a result unfolds every die and every term. {card.why} gives the rules that were applied.
    table:
      - { fr: Touche | Effet, en: Key | Does }
      - { fr: B | Va à la première action, en: B | Goes to the first move }
      - { fr: G | Vise la cible suivante, en: G | Aims at the next target }
      - { fr: T | Vise le pion sous la souris, en: T | Aims at the token under the mouse }
      - { fr: K | Ouvre ou ferme le plateau, en: K | Opens or closes the board }
      - { fr: H | Masque ou affiche la barre, en: H | Hides or shows the bar }
  - fr: Autrement qu'à l'épée | Ces actions s'ajoutent à celles de votre jeu. Leurs règles sont celles de Passe d'Armes.
    en: More than the sword | These moves come on top of your game's own. Their rules are those of Passe d'Armes.
    steps:
      - icon: gi-magic-potion
        fr: Usez d'un pouvoir | Sorts et potions se rangent sous {itemTypes.power}, sur votre fiche. Chacun devient un bouton, qui paie son coût et applique son résultat.
        en: Use a power | Spells and potions go under {itemTypes.power}, on your sheet. Each becomes a button, which pays its cost and applies its result.
      - icon: gi-wooden-chair
        fr: Faites feu de tout bois | {moves.improvise} permet de frapper avec une chaise, d'empoigner quelqu'un ou de passer un objet.
        en: Make do | {moves.improvise} lets you strike with a chair, seize someone or hand an item over.
      - icon: gi-bandage-roll
        fr: Secourez un ami | En combat, le {moves.tend} se fait au contact et prend votre action.
        en: Tend a friend | In a fight, the {moves.tend} needs contact and takes your action.
      - icon: gi-poison-bottle
        fr: Surveillez vos effets | Poison, obscurité ou couvert s'affichent sur votre pion et sur la barre. Vos jets et vos chances en tiennent déjà compte.
        en: Mind your effects | Poison, darkness or cover show on your token and on the bar. Your rolls and your odds already count them.
      - icon: gi-envelope
        fr: Jouez sans le MJ | S'il est absent, vos choix restent {away.pending}, et seront joués à son retour. D'ici là, vous pouvez les modifier ou les retirer.
        en: Play without the GM | While the GM is away, your choices are marked {away.pending}, and are played on their return. Until then, you can change or withdraw them.
  - fr: Entre deux combats | Rien de tout cela n'exige que le MJ soit connecté.
    en: Between fights | None of this needs the GM to be online.
    steps:
      - icon: gi-campfire
        fr: Lancez depuis la fiche | Ses boutons font les mêmes jets qu'en combat. Si un coup porte, le propriétaire de la cible clique sur {card.apply}.
        en: Roll from the sheet | Its buttons make the same rolls as in a fight. If a blow lands, the target's owner clicks {card.apply}.
      - icon: gi-rolling-dices
        fr: Répondez au MJ | Un jet qu'il demande vous attend sur la barre, aussi longtemps qu'il le faut. Un clic le lance.
        en: Answer the GM | A roll that the GM asks for waits on your bar for as long as it takes. One click rolls it.
      - icon: gi-two-coins
        fr: Tenez vos comptes | L'onglet {sheet.tabs.belongings} garde votre bourse et votre expérience. {giving.button} remet un objet ou de l'argent, et {selling.sell} se trouve sur tout objet qui a un prix.
        en: Keep your accounts | The {sheet.tabs.belongings} tab holds your purse and your experience. {giving.button} hands over an item or coins, and {selling.sell} is on every item that has a price.
      - icon: gi-three-friends
        fr: Prenez des nouvelles | Dans l'onglet Acteurs, {party.title} montre l'état de chacun, et {missions.title} raconte ce que vous avez manqué.
        en: Catch up | In the Actors tab, {party.title} shows how everyone is doing, and {missions.title} tells what you have missed.
gm:
  - fr: À l'écran | Un combat se joue sur la barre de tour, se voit sur le plateau ou la carte, et se règle dans l'onglet Combat. La {welcome.tour} de l'accueil vous en fait faire le tour.
    en: On screen | A fight is played on the turn bar, seen on the board or the map, and managed in the Combat tab. The welcome window's {welcome.tour} shows you round.
    steps:
      - icon: gi-rally-the-troops
        fr: Réunissez les camps | {tracker.create}, puis {phases.setup.next}. Prenez les pions de la scène, ou autant de copies d'un PNJ que vous voulez.
        en: Gather the sides | {tracker.create}, then {phases.setup.next}. Take the scene's tokens, or any number of copies of an NPC.
      - icon: gi-fast-forward-button
        fr: Allez vite | Le grand bouton de la barre dit ce qui vient. {tracker.playNpcs} joue les coups proposés, {tracker.complete} dépanne un joueur absent, et {tracker.completeAll} permet d'essayer un combat en solo.
        en: Go fast | The bar's large button says what comes next. {tracker.playNpcs} plays the proposed moves, {tracker.complete} stands in for an absent player, and {tracker.completeAll} lets you try a fight alone.
      - icon: gi-treasure-map
        fr: Avec ou sans carte | Sur une scène, les distances comptent, et les PNJ contournent les murs. Maintenez Alt pour poser un pion librement. Sans scène, le {board.title} suffit (touche K).
        en: With or without a map | On a scene, distance counts, and NPCs find their way round walls. Hold Alt to place a token freely. With no scene, the {board.title} is enough (the K key).
      - icon: gi-fire
        fr: Posez un effet | La flamme, parmi vos outils, plonge un camp dans l'obscurité ou empoisonne un combattant. {effectEditor.new} permet d'écrire les vôtres.
        en: Lay an effect | The flame, among your tools, puts a side in darkness or poisons a fighter. {effectEditor.new} lets you write your own.
      - icon: gi-anticlockwise-rotation
        fr: Gardez le dernier mot | {tracker.undo} remet tout en place, blessures comprises. Dans le chat, {amend.title} change la cible, les dés, l'issue ou les dégâts.
        en: Keep the last word | {tracker.undo} puts everything back, wounds included. In the chat, {amend.title} changes the target, the dice, the outcome or the harm.
  - fr: Préparer | Tout ceci se fait à l'avance, sans les joueurs.
    en: Preparing | All of this is done ahead, without the players.
    steps:
      - icon: gi-scroll-quill
        fr: Amenez vos personnages | Dans l'onglet Acteurs, {import.button} lit des fiches de forum ou un fichier CSV. Vous corrigez l'aperçu avant que rien ne soit créé.
        en: Bring your characters | In the Actors tab, {import.button} reads sheets from a forum, or a CSV file. You correct the preview before anything is created.
      - icon: gi-quill-ink
        fr: Complétez les fiches | {traits.menu.label}, dans les paramètres, leur ajoute un clan, une vertu ou une jauge. Sorts et potions s'écrivent sous {itemTypes.power}.
        en: Complete the sheets | {traits.menu.label}, in the settings, gives them a clan, a virtue or a gauge. Spells and potions are written under {itemTypes.power}.
      - icon: gi-wolf-trap
        fr: Tendez vos embuscades | Dans l'onglet Combat, {encounters.title} garde des PNJ, leur scène et leurs effets, prêts à lancer. Le {fields.temperament} d'un PNJ, sur sa fiche, décide de ses cibles.
        en: Lay your ambushes | In the Combat tab, {encounters.title} keeps NPCs, their scene and their effects, ready to launch. An NPC's {fields.temperament}, on its sheet, decides whom it attacks.
      - icon: gi-scales
        fr: Pesez le danger | {simulator.open} joue le combat des milliers de fois, et donne les chances de chaque camp.
        en: Weigh the danger | {simulator.open} plays the fight thousands of times, and gives each side's chances.
  - fr: Mener la campagne | Autour d'une table ou sur un forum, chacun joue quand il le peut.
    en: Running the campaign | Round a table or on a forum, everyone plays when they can.
    steps:
      - icon: gi-rolling-dices
        fr: Mettez-les à l'épreuve | {requests.ask}, dans l'onglet Acteurs, réunit un jet de groupe, opposé ou prolongé dans un seul message. {requests.absent} le termine.
        en: Put them to the test | {requests.ask}, in the Actors tab, gathers a group, opposed or extended test on one card. {requests.absent} completes it.
      - icon: gi-envelope
        fr: Absentez-vous | Les joueurs laissent leurs actions {away.pending}. Elles sont jouées dans l'ordre dès que vous vous connectez.
        en: Step away | Players leave their moves, marked {away.pending}. These are played in order as soon as you log in.
      - icon: gi-open-treasure-chest
        fr: Pansez, puis partagez | Après un combat, un même écran réunit le récit, les blessés, le butin et le temps qui passe.
        en: Mend, then share | After a fight, one screen holds the recap, the wounded, the loot and the passing of time.
      - icon: gi-three-friends
        fr: Suivez les héros | {party.title}, dans l'onglet Acteurs, les montre d'un coup d'œil. {award.title} leur donne de l'expérience et de l'argent.
        en: Follow the heroes | {party.title}, in the Actors tab, shows them at a glance. {award.title} gives them experience and coins.
      - icon: gi-open-book
        fr: Racontez | {missions.title}, dans l'onglet Acteurs, fait un seul récit des combats, des jets et des récompenses. Copiez-le sur le forum, cliquez sur {missions.mark}, et le suivant reprendra là.
        en: Tell the tale | {missions.title}, in the Actors tab, makes one story of the fights, the rolls and the rewards. Copy it to the forum, click {missions.mark}, and the next one starts from there.
  - fr: Crédits | Les illustrations viennent de game-icons.net (Lorc, Delapouite et les autres auteurs du site), sous licence CC BY 3.0. Elles sont recolorées. Les personnages et les textes sont propres à Passe d'Armes, qui n'est pas un produit officiel.
    en: Credits | The pictures come from game-icons.net (Lorc, Delapouite and the site's other authors), under CC BY 3.0. They are recoloured. The characters and texts are Passe d'Armes's own, and it is not an official product.
