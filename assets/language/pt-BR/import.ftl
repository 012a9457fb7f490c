### Reading stat blocks.

about-import = Transforma fichas do Daemon em lutadores para um cenário
synopsis-import = zephyrus import [OPÇÕES] <ARQUIVO>
examples-import =
    zephyrus import guardas.txt
    zephyrus import guardas.txt --json
help-blocks = Um arquivo de texto com uma ou mais fichas

fault-no-stat-block = não há nenhuma ficha neste texto. Uma ficha traz atributos com seus valores, como `CON 12, FR 14, DEX 11, AGI 10`.
fault-empty-stat-blocks = o texto está vazio, por isso não há nenhuma ficha nele.

import-nameless = Lutador
import-quote = Linha { $line }: “{ $text }”

## Left out

import-not-understood = { $quote } não foi entendido e ficou de fora.
import-unused = { $quote } não é um valor que um lutador possa ter e ficou de fora.
import-skipped-block = A ficha da linha { $line } ficou de fora: { $why }
import-no-weapon-for = { $quote } não tem arma a que pertencer, e ficou de fora.
import-throwing-skill = { $quote } não é usado: uma arma é arremessada com o seu próprio valor de ataque.
import-own-damage = { $quote } traz dano ou alcance, que ficou de fora: as regras já definem o dessa perícia.
import-repeated = { $quote } difere de um valor anterior, que foi mantido.

## Guessed

import-middle = { $quote } é uma faixa; foi usado o valor do meio.
import-mean = { $quote } são dados, e foi usada a média, { $value }.
import-unlikely = { $quote } tem um valor improvável. Foi mantido, mas confira.
import-flat-damage = { $quote } tem dano fixo. O dano é sempre rolado, por isso ficou { $dice }.
import-guessed-poison = { $quote } não dá todos os valores de um veneno. Foi lido como { $dice } por rodada, durante { $rounds }.
import-armor = { $quote } está vestida, e as suas penalidades são descontadas de DEX e AGI. Se esses valores já forem finais, remova `armor`.
import-guessed-figure = { $quote } foi lido como { $value }, o que é um palpite.
import-guessed-name = { $quote } foi tomado como o nome, mas poderia ser outra linha.
import-renamed = O nome “{ $name }” já estava em uso e ganhou um número.
import-guessed-damage = { $weapon } está sem dano e não consta do arsenal. { $dice } é um palpite.
import-guessed-range = { $weapon } traz uma só distância, usada como alcance normal e máximo.

## Left at a default

import-no-name = Nenhum nome foi encontrado.
import-defaults = Não constam da ficha e ficaram no padrão: { $figures }.
import-default-attribute = { $name } 10
import-default-hp = pontos de vida (PV) pela fórmula
import-default-ip = IP 0
import-default-attacks = 1 ataque
import-no-weapons = Nenhuma arma foi encontrada, por isso luta com Briga, no valor da DEX.
import-no-skill = { $weapon } está sem valor de ataque e fica com o da DEX.
import-no-defense = { $weapon } traz um só valor, tomado como ataque. A defesa fica em 0.
import-no-brawl-defense = { $quote } está sem valor de defesa, que fica igual à DEX.
import-no-range = { $weapon } não tem alcance, e { $normal }/{ $maximum } m é um palpite.
import-armoury-damage = { $weapon } está sem dano e fica com o do arsenal.
import-armoury-range = { $weapon } está sem alcance e fica com o do arsenal.
